// claim: An interval that refreshes itself is queued once, behind timers made after the refresh.
// rules: TIMER-11
// needs: timer-objects
// tier: stable

let rounds = 0;
const interval = setInterval(() => {
  console.log(`round ${++rounds}`);
  if (rounds === 1) {
    interval.refresh();
    setTimeout(() => console.log('timer'), 2);
  }
  if (rounds === 3) clearInterval(interval);
}, 2);
