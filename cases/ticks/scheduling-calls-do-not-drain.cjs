// claim: Making and clearing timers does not run waiting microtasks.
// rules: TICK-3, TASK-1
// tier: documented

Promise.resolve().then(() => console.log('promise'));
clearTimeout(setTimeout(() => console.log('cleared timer'), 1));
clearInterval(setInterval(() => console.log('cleared interval'), 1));
console.log('script');
