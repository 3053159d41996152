// claim: A handler attached a hundred microtasks later is in time.
// rules: REJ-1
// needs: process
// tier: stable

process.on('unhandledRejection', (reason) => console.log(`unhandled ${reason}`));
const promise = Promise.reject('early');
(async () => {
  for (let i = 0; i < 100; i++) await null;
  promise.catch(() => console.log('catch'));
})();
