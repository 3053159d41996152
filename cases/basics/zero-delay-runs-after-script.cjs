// claim: A timer with no delay still waits for the rest of the script.
// rules: TASK-1
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#event-loop-explained

console.log('start');
setTimeout(() => console.log('timer'), 0);
console.log('end');
