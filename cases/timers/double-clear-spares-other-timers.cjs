// claim: Clearing one timer twice does not take the reference of another.
// rules: TIMER-15
// tier: documented
// cites: node:timers#class-timeout

const cleared = setTimeout(() => console.log('cleared'), 1);
setTimeout(() => console.log('kept'), 5);
clearTimeout(cleared);
clearTimeout(cleared);
