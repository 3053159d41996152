// claim: Catching the promise from the uncaughtException listener gives rejectionHandled.
// rules: REJ-3
// needs: process
// tier: stable

const promise = Promise.reject(new Error('the reason'));
process.on('uncaughtException', () => {
  console.log('exception');
  promise.catch(() => console.log('caught'));
});
process.on('rejectionHandled', () => console.log('rejectionHandled'));
