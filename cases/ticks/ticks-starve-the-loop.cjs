// claim: Ticks that renew themselves hold back a due timer and an immediate.
// rules: TICK-5
// needs: next-tick, immediates
// tier: documented

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let count = 0;
setTimeout(() => console.log(`timer after ${count} ticks`), 1);
setImmediate(() => console.log(`immediate after ${count} ticks`));
spin(3);
(function again() {
  if (++count < 20000) process.nextTick(again);
})();
