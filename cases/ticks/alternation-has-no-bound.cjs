// claim: Ticks and microtasks that queue each other hold back the next immediate.
// rules: TICK-5
// needs: next-tick, immediates
// tier: stable

let rounds = 0;
function again() {
  if (++rounds < 3000) process.nextTick(() => Promise.resolve().then(again));
}
setImmediate(again);
setImmediate(() => console.log(`next immediate after ${rounds} rounds`));
