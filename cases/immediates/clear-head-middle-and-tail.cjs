// claim: Immediates can be cleared from either end and the middle of the queue, and more can be added.
// rules: API-3
// needs: immediates
// tier: documented
// cites: node:timers#clearimmediateimmediate
// cites: node:timers#setimmediatecallback-args

const queue = ['a', 'b', 'c', 'd', 'e'].map((name) => setImmediate(() => console.log(name)));
clearImmediate(queue[0]);
clearImmediate(queue[2]);
clearImmediate(queue[4]);
setImmediate(() => console.log('f'));
