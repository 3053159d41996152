// claim: An interval slower than its period still lets immediates run between rounds.
// rules: TIMER-10, TIMER-4
// needs: immediates
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  setImmediate(() => console.log('immediate'));
  if (rounds === 3) clearInterval(interval);
  spin(4);
}, 1);
