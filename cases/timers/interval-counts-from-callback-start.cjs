// claim: Time spent in an interval's callback counts towards its next period.
// rules: TIMER-10
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) {
    clearInterval(interval);
    return;
  }
  spin(10);
  setTimeout(() => console.log('1 ms timer from the end of round 1'), 1);
}, 8);
