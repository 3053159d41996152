// claim: Clearing the only timer of the next due list skips that list and no other.
// rules: TIMER-14, TIMER-7
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('1 ms');
  clearTimeout(next);
}, 1);
const next = setTimeout(() => console.log('2 ms'), 2);
setTimeout(() => console.log('3 ms'), 3);
spin(5);
