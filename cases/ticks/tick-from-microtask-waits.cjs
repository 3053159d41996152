// claim: A tick queued by a microtask waits for every microtask, including later ones.
// rules: TICK-2
// needs: next-tick, queue-microtask
// tier: stable

queueMicrotask(() => {
  console.log('first job');
  process.nextTick(() => console.log('tick'));
});
queueMicrotask(() => {
  console.log('second job');
  queueMicrotask(() => console.log('third job'));
});
