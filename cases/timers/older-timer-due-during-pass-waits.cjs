// claim: A timer made before the pass, but due only during it, waits until after the immediates.
// rules: TIMER-4
// needs: immediates, process
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const start = Date.now();
setTimeout(() => {
  // The run is void if the pass began so late that the other timer was due already.
  if (Date.now() - start > 25) process.exitCode = 75;
  setImmediate(() => console.log('immediate'));
  spin(32);
}, 1);
setTimeout(() => console.log('30 ms timer'), 30);
