// claim: A rejection made by a listener is reported after the current ones and the listener's ticks.
// rules: REJ-2
// needs: next-tick, immediates, process
// tier: stable

process.on('unhandledRejection', (reason) => {
  console.log(`unhandled ${reason}`);
  if (reason === 'a') {
    Promise.reject('from listener');
    process.nextTick(() => console.log('tick'));
  }
});
Promise.reject('a');
Promise.reject('b');
setImmediate(() => console.log('immediate'));
