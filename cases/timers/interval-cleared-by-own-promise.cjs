// claim: An interval cleared from its own promise callback does not run again.
// rules: TIMER-14
// tier: documented
// cites: node:timers#clearintervaltimeout
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

const interval = setInterval(() => {
  console.log('round');
  Promise.resolve().then(() => clearInterval(interval));
  setTimeout(() => console.log('done'), 5);
  spin(3);
}, 1);
