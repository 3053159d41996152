// claim: Two timers that are both due run before an immediate made by the first.
// rules: TIMER-2, RACE-5
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setTimeout(() => {
  console.log('first');
  setImmediate(() => console.log('immediate'));
}, 5);
setTimeout(() => console.log('second'), 5);
spin(7);
