// claim: After a file callback come its tick, its promise, its immediate and only then its overdue timer.
// rules: TICK-3, IMM-3
// needs: next-tick, immediates, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// cites: node-learn:event-loop-timers-and-nexttick#setimmediate-vs-settimeout
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

fs.stat('.', () => {
  console.log('stat');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
