// claim: An overdue interval waits behind a later timer of its list, so a shorter timer gets ahead.
// rules: TIMER-12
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
  // Round 2 is overdue by the time these two are made.
  spin(8);
  setTimeout(() => console.log('2 ms timer'), 2);
  setTimeout(() => console.log('5 ms timer'), 5);
}, 5);
