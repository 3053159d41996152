// claim: In warn-with-error-code mode the process warns, goes on, and ends with status 1.
// rules: REJ-5, EXIT-6
// needs: immediates, process
// tier: documented
// env: NODE_OPTIONS=--unhandled-rejections=warn-with-error-code

process.once('warning', (warning) => console.log(warning.name));
Promise.reject(new Error('lost'));
setImmediate(() => console.log('still running'));
