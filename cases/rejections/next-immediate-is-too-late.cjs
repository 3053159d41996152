// claim: A rejection in one immediate is reported before the next immediate can handle it.
// rules: REJ-1, VER-1
// needs: immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
let promise;
setImmediate(() => {
  promise = Promise.reject('first');
});
setImmediate(() => promise.catch(() => console.log('catch')));
