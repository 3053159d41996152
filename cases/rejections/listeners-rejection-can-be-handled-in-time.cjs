// claim: A rejection made by a listener can still be handled by that listener's tick.
// rules: REJ-2
// needs: next-tick, process
// tier: stable

process.on('unhandledRejection', (reason) => {
  console.log(`unhandled ${reason}`);
  const promise = Promise.reject('from listener');
  process.nextTick(() => promise.catch(() => console.log('catch')));
});
Promise.reject('first');
