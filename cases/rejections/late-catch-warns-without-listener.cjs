// claim: With no rejectionHandled listener, a late handler raises a warning.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('warning', (warning) => console.log(warning.name));
process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const failed = Promise.reject('early');
setImmediate(() => failed.catch(() => console.log('catch')));
