// claim: Refreshing a timer that has fired makes it fire again and keeps the process alive for it.
// rules: TIMER-13
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#timeoutrefresh

let count = 0;
const timer = setTimeout(() => {
  console.log(`fired ${++count}`);
  if (count === 1) setImmediate(() => timer.refresh());
}, 2);
