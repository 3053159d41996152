// claim: Ticks that renew themselves hold back a waiting promise callback.
// rules: TICK-5
// needs: next-tick, commonjs
// tier: stable

let count = 0;
Promise.resolve().then(() => console.log(`promise after ${count} ticks`));
(function again() {
  if (++count < 12000) process.nextTick(again);
})();
