// claim: An interval that is always overdue gives way to another due timer.
// rules: TIMER-10, TIMER-5
// tier: stable

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(interval);
  spin(3);
}, 1);
setTimeout(() => console.log('2 ms timer'), 2);
spin(4);
