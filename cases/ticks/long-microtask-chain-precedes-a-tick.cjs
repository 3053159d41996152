// claim: A tick queued by a microtask waits for a chain of 200,000 more.
// rules: TICK-2
// needs: next-tick, queue-microtask
// tier: stable

let count = 0;
function step() {
  if (++count < 200_000) queueMicrotask(step);
}
queueMicrotask(() => {
  process.nextTick(() => console.log(`tick after ${count} microtasks`));
  step();
});
