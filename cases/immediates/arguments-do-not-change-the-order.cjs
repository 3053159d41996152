// claim: Immediates with and without extra arguments share one queue.
// rules: IMM-1
// needs: immediates
// tier: documented
// cites: node:timers#setimmediatecallback-args

setImmediate(() => console.log('first'));
setImmediate(console.log, 'second');
setImmediate(() => console.log('third'));
setImmediate(console.log, 'fourth', 'with', 'more', 'arguments');
setImmediate(() => console.log('fifth'));
