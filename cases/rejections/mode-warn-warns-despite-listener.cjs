// claim: In warn mode there is a warning even with a listener, and the process goes on.
// rules: REJ-5
// needs: immediates, process
// tier: documented
// env: NODE_OPTIONS=--unhandled-rejections=warn

process.once('warning', (warning) => console.log(warning.name));
process.on('unhandledRejection', () => console.log('unhandledRejection'));
Promise.reject(new Error('lost'));
setImmediate(() => console.log('still running'));
