// claim: Catching the promise from the uncaughtException listener gives rejectionHandled.
// rules: REJ-3, REJ-4
// needs: process
// tier: stable

const promise = Promise.reject(new Error('the reason'));
process.on('uncaughtException', () => {
  console.log('exception');
  promise.catch(() => console.log('caught'));
});
process.on('rejectionHandled', (given) => console.log(`handled: ${given === promise}`));
