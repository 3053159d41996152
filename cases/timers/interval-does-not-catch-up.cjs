// claim: An interval that missed many periods runs once, and then waits a whole period.
// rules: TIMER-10
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let released;
let rounds = 0;
const interval = setInterval(() => {
  if (++rounds < 2) return;
  console.log(`round 2 waited a period: ${Date.now() - released >= 6}`);
  clearInterval(interval);
}, 8);
spin(35);
released = Date.now();
