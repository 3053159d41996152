// claim: Clearing one timer twice does not take the reference of another.
// rules: TIMER-15, API-3
// tier: documented

const cleared = setTimeout(() => console.log('cleared'), 1);
setTimeout(() => console.log('kept'), 5);
clearTimeout(cleared);
clearTimeout(cleared);
