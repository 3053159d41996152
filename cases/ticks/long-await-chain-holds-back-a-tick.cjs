// claim: A tick queued inside a microtask waits through thousands of awaits.
// rules: TICK-2
// needs: next-tick
// tier: stable

(async () => {
  await null;
  let steps = 0;
  process.nextTick(() => console.log(`tick after ${steps} awaits`));
  while (steps < 5000) {
    await null;
    steps++;
  }
})();
