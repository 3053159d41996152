// claim: The ticks and microtasks of a file callback run before the callback of a call that it made.
// rules: TICK-3
// needs: next-tick, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// events: callback 1 | tick 1 | promise 1 | callback 2 | tick 2 | promise 2 | callback 3 | tick 3 | promise 3
// before: callback 1 < tick 1 < callback 2 < tick 2 < callback 3 < tick 3
// before: callback 1 < promise 1 < callback 2 < promise 2 < callback 3 < promise 3
const fs = require('fs');

function step(n) {
  fs.access('.', () => {
    console.log(`callback ${n}`);
    Promise.resolve().then(() => console.log(`promise ${n}`));
    process.nextTick(() => console.log(`tick ${n}`));
    if (n < 3) step(n + 1);
  });
}
step(1);
