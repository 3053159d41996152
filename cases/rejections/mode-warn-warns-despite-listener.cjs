// claim: In warn mode there is a warning even with a listener, and the process goes on.
// rules: REJ-5
// needs: immediates, process
// tier: documented
// cites: node:cli#--unhandled-rejectionsmode
// cites: node:process#event-warning
// env: NODE_OPTIONS=--unhandled-rejections=warn
// events: script | unhandledRejection | warning | still running
// before: script < unhandledRejection
// before: script < warning
// before: script < still running

process.once('warning', () => console.log('warning'));
process.on('unhandledRejection', () => console.log('unhandledRejection'));
Promise.reject(new Error('lost'));
setImmediate(() => console.log('still running'));
console.log('script');
