// claim: The process ends at once when its only timer is cleared.
// rules: LOOP-7
// tier: documented
// cites: node:timers#class-timeout
// cites: node:timers#cleartimeouttimeout

const HOUR = 60 * 60 * 1000;

clearTimeout(setTimeout(() => console.log('far timer'), HOUR));
clearInterval(setInterval(() => console.log('far interval'), HOUR));
console.log('cleared');
