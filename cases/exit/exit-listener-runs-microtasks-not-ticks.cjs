// claim: On a natural exit, the listener's promises run but its ticks and immediates do not.
// rules: EXIT-4
// needs: next-tick, immediates, process
// tier: stable

process.on('exit', () => {
  console.log('exit');
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});
