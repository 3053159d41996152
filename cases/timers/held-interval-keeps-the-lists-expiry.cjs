// claim: Clearing the timer that holds an interval back does not restore the interval's place.
// rules: TIMER-12
// needs: immediates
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
  spin(7);
  setTimeout(() => console.log('2 ms timer'), 2);
  const blocker = setTimeout(() => console.log('cleared'), 5);
  setImmediate(() => {
    clearTimeout(blocker);
    spin(7);
  });
}, 5);
