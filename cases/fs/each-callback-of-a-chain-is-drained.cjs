// claim: The ticks and microtasks of a file callback run before the callback of a call that it made.
// rules: TICK-3, POOL-3
// needs: next-tick, fs
// tier: documented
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
