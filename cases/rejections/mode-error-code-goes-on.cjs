// claim: In warn-with-error-code mode the process warns, goes on, and ends with status 1.
// rules: REJ-5
// needs: immediates, process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// cites: node:process#event-warning
// env: NODE_OPTIONS=--unhandled-rejections=warn-with-error-code
// events: script | warning | still running
// before: script < warning
// before: script < still running

process.once('warning', () => console.log('warning'));
Promise.reject(new Error('lost'));
setImmediate(() => console.log('still running'));
console.log('script');
