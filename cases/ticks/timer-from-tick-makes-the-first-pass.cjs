// claim: The entry is drained before the loop starts, so a due timer from a tick beats an immediate.
// rules: LOOP-2
// needs: next-tick, immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
process.nextTick(() => {
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
