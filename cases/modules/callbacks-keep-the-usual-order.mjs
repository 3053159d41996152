// claim: Inside a callback of an ES module, ticks run before microtasks as usual.
// rules: TICK-1
// needs: next-tick, esm
// tier: stable

setTimeout(() => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 1);
