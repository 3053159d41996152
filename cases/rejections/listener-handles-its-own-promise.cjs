// claim: Handling a promise in its own report counts as late.
// rules: REJ-3
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (_, promise) => {
  console.log('unhandled');
  promise.catch(() => console.log('catch'));
});
process.on('rejectionHandled', () => console.log('rejectionHandled'));
Promise.reject('reason');
setImmediate(() => console.log('immediate'));
