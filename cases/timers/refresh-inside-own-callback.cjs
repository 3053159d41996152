// claim: A timer that refreshes itself fires once more for each refresh.
// rules: TIMER-13
// needs: timer-objects
// tier: documented
// cites: node:timers#timeoutrefresh

let count = 0;
const timer = setTimeout(() => {
  console.log(`fired ${++count}`);
  if (count < 3) timer.refresh();
}, 1);
