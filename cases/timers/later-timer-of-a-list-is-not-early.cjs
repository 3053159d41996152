// claim: The second timer of a list waits for its own deadline, not that of the first.
// rules: TIMER-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => console.log('first'), 15);
spin(10);
const start = Date.now();
setTimeout(() => console.log(`second waited in full: ${Date.now() - start >= 13}`), 15);
