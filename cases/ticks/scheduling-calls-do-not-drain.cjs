// claim: Making and clearing timers does not run waiting microtasks.
// rules: TICK-3
// tier: documented
// cites: ecma262#sec-jobs

Promise.resolve().then(() => console.log('promise'));
clearTimeout(setTimeout(() => console.log('cleared timer'), 1));
clearInterval(setInterval(() => console.log('cleared interval'), 1));
console.log('script');
