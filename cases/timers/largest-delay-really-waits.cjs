// claim: A delay of exactly 2^31-1 is kept.
// rules: TIMER-8, LOOP-9
// tier: documented
// cites: node:timers#settimeoutcallback-delay-args

const longest = setTimeout(() => console.log('longest'), 2 ** 31 - 1);
setTimeout(() => {
  console.log('near');
  clearTimeout(longest);
}, 5);
