// claim: A promise callback waits for a chain of 200,000 ticks.
// rules: TICK-1, TICK-5
// needs: next-tick, commonjs
// tier: stable

let count = 0;
function step() {
  if (++count < 200_000) process.nextTick(step);
}
Promise.resolve().then(() => console.log(`promise after ${count} ticks`));
process.nextTick(step);
