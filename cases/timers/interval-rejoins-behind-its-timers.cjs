// claim: A timer of the same delay made in an interval's callback runs before the next round.
// rules: TIMER-11
// tier: stable

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 1) setTimeout(() => console.log('timer from callback'), 2);
  else clearInterval(interval);
}, 2);
