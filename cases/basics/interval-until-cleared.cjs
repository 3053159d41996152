// claim: An interval repeats until it clears itself, and then the process ends.
// rules: TIMER-10
// tier: documented
// cites: node:timers#setintervalcallback-delay-args
// cites: node:timers#clearintervaltimeout

let count = 0;
const interval = setInterval(() => {
  console.log(`beat ${++count}`);
  if (count === 3) clearInterval(interval);
}, 1);
