// claim: An immediate made in the drain between two immediates is not added to their batch.
// rules: IMM-1, TICK-4
// needs: next-tick, immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => process.nextTick(() => setImmediate(() => console.log('immediate from tick'))));
setImmediate(() => {
  console.log('second');
  setTimeout(() => console.log('timer'), 1);
  spin(3);
});
