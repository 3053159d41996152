// claim: With no rejection listener, uncaughtException gets the error with the origin unhandledRejection.
// rules: REJ-4
// needs: immediates, process
// tier: documented
// cites: node:process#event-uncaughtexception
// cites: node:cli#--unhandled-rejectionsmode
// events: script | unhandledRejection lost | still running
// before: script < unhandledRejection lost
// before: script < still running

process.on('uncaughtException', (error, origin) => console.log(origin, error.message));
setImmediate(() => console.log('still running'));
Promise.reject(new Error('lost'));
console.log('script');
