// claim: A late handler runs first, and rejectionHandled follows in the same drain.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject('early');
setImmediate(() => {
  failed.catch(() => console.log('catch'));
  console.log('attached');
  setImmediate(() => console.log('next turn'));
});
