// claim: A timer that is due when the entry ends fires before the first immediate.
// rules: LOOP-2, RACE-1, RACE-2
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 0);
console.log('script');
spin(3);
