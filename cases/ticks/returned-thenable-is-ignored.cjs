// claim: A thenable returned by a tick or a queueMicrotask callback is never touched.
// rules: API-2
// needs: next-tick, queue-microtask, immediates
// tier: stable

const thenable = { then: () => console.log('then was called') };
process.nextTick(() => thenable);
queueMicrotask(() => thenable);
setImmediate(() => console.log('done'));
