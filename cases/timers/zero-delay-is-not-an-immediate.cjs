// claim: Twenty chained zero-delay timers take time, since each waits for the clock to advance.
// rules: TIMER-8, TIMER-4
// tier: stable

const start = Date.now();
(function chain(left) {
  if (left > 0) setTimeout(chain, 0, left - 1);
  else console.log(`took at least 15 ms: ${Date.now() - start >= 15}`);
})(20);
