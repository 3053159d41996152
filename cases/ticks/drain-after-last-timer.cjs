// claim: The last timer of a pass is drained before the immediate that it made.
// rules: TICK-3, TIMER-18
// needs: next-tick, immediates
// tier: documented

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 1);
