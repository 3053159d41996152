// claim: An immediate that is unreferenced and referenced again keeps its place in the queue.
// rules: IMM-4, API-5
// needs: immediates, timer-objects
// tier: documented

const first = setImmediate(() => console.log('first'));
setImmediate(() => console.log('second'));
first.unref();
first.ref();
