// claim: An immediate that is unreferenced and referenced again keeps its place in the queue.
// rules: IMM-4
// needs: immediates, timer-objects
// tier: documented
// cites: node:timers#setimmediatecallback-args
// cites: node:timers#immediateref

const first = setImmediate(() => console.log('first'));
setImmediate(() => console.log('second'));
first.unref();
first.ref();
