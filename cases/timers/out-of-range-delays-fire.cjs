// claim: Timers with a negative, huge or NaN delay all fire without a long wait.
// rules: TIMER-8
// tier: documented
// cites: node:timers#settimeoutcallback-delay-args

const delays = [-1, 0, 2 ** 31, Infinity, NaN];
let fired = 0;
for (const delay of delays)
  setTimeout(() => {
    if (++fired === delays.length) console.log('all fired');
  }, delay);
