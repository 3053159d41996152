// claim: Timers that share a function are separate: clearing one leaves the others.
// rules: TIMER-1
// tier: documented
// cites: node:timers#cleartimeouttimeout

let calls = 0;
const count = () => console.log(`call ${++calls}`);
setTimeout(count, 1);
clearTimeout(setTimeout(count, 1));
setTimeout(count, 1);
