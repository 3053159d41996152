// claim: A late then without a catch handles the old promise and gets the new one reported.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject('reason');
setImmediate(() => failed.then(() => console.log('skipped')));
