// claim: The tick and then the promise of a timeout signal's listener run before the next due timer.
// rules: TICK-4
// needs: next-tick, abort
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const signal = AbortSignal.timeout(1);
signal.addEventListener('abort', () => {
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
setTimeout(() => console.log('next timer'), 1);
spin(3);
