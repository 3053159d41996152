// claim: A function queued twice as a tick or a microtask runs twice.
// rules: TICK-1, TASK-2
// needs: next-tick, queue-microtask
// tier: documented

const tick = () => console.log('tick');
const microtask = () => console.log('microtask');
process.nextTick(tick);
process.nextTick(tick);
queueMicrotask(microtask);
queueMicrotask(microtask);
