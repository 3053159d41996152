// claim: A timeout of 0 does not abort in the drain, but in the timer phase.
// rules: ABORT-2
// needs: next-tick, immediates, abort
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  const signal = AbortSignal.timeout(0);
  const show = (place) => console.log(`${place}: ${signal.aborted}`);
  process.nextTick(show, 'tick');
  setImmediate(show, 'immediate');
  setTimeout(show, 1, 'timer');
  spin(3);
}, 1);
