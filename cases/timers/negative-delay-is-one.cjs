// claim: A negative delay means 1 ms and does not jump the queue.
// rules: TIMER-8
// tier: stable

setTimeout(() => console.log('1 ms, first'), 1);
setTimeout(() => console.log('-1000'), -1000);
setTimeout(() => console.log('-Infinity'), -Infinity);
setTimeout(() => console.log('1 ms, last'), 1);
