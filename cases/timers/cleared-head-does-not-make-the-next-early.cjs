// claim: The stale expiry of a list does not make its next timer fire early.
// rules: TIMER-6, TIMER-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const head = setTimeout(() => console.log('cleared'), 15);
spin(10);
const start = Date.now();
setTimeout(() => console.log(`waited in full: ${Date.now() - start >= 13}`), 15);
clearTimeout(head);
