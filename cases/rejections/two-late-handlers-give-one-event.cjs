// claim: Only the first late handler of a promise raises rejectionHandled.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failed = Promise.reject('early');
setImmediate(() => {
  failed.catch(() => console.log('first catch'));
  failed.catch(() => console.log('second catch'));
});
setImmediate(() => failed.catch(() => console.log('third catch')));
