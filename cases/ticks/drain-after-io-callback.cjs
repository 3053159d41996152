// claim: An I/O callback is followed by ticks, then microtasks, then immediates.
// rules: TICK-3
// needs: next-tick, immediates, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

const fs = require('fs');

fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  console.log('stat');
});
