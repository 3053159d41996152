// claim: An interval refreshed from outside moves to the back and goes on repeating.
// rules: TIMER-13
// needs: timer-objects
// tier: stable

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 2) clearInterval(interval);
}, 2);
setTimeout(() => console.log('timer'), 2);
interval.refresh();
