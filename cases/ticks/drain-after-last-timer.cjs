// claim: The last timer of a pass is followed by its tick and then its promise, ahead of its immediate.
// rules: TICK-3, TIMER-18
// needs: next-tick, immediates
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
}, 1);
