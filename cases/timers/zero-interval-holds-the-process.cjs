// claim: An interval of 0 keeps the process alive until it is cleared.
// rules: TIMER-8
// needs: process
// tier: documented
// cites: node:timers#setintervalcallback-delay-args
// cites: node:timers#class-timeout

let rounds = 0;
const interval = setInterval(() => {
  if (++rounds === 5) clearInterval(interval);
}, 0);
process.on('exit', () => console.log(`${rounds} rounds`));
