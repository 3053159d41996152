// claim: In an ES module entry, a tick waits for a whole promise chain, and its own promise for the other ticks.
// rules: TICK-6
// needs: next-tick, esm
// tier: stable

process.nextTick(() => {
  console.log('first tick');
  Promise.resolve().then(() => console.log('promise from tick'));
});
process.nextTick(() => console.log('second tick'));
Promise.resolve()
  .then(() => console.log('step 1'))
  .then(() => console.log('step 2'))
  .then(() => console.log('step 3'));
