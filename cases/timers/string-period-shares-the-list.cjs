// claim: An interval with a period of '5' stands in line with timers of 5 ms.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('timer before'), 5);
const interval = setInterval(() => {
  console.log('interval');
  clearInterval(interval);
}, '5');
setTimeout(() => console.log('timer after'), 5);
