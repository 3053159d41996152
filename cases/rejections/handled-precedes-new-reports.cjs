// claim: rejectionHandled comes before the report of a rejection made earlier in the same callback.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const old = Promise.reject('old');
setImmediate(() => {
  Promise.reject('new');
  old.catch(() => {});
});
