// claim: The last immediate of a batch is drained before an overdue timer.
// rules: TICK-3
// needs: next-tick, immediates
// tier: documented

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => {
  setTimeout(() => console.log('timer'), 1);
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(3);
});
