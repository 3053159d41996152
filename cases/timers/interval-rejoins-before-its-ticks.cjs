// claim: A timer of the same delay made in an interval's tick runs after the next round.
// rules: TIMER-11
// needs: next-tick
// tier: stable

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 1) process.nextTick(() => setTimeout(() => console.log('timer from tick'), 2));
  else clearInterval(interval);
}, 2);
