// claim: A function queued twice as a tick or a microtask runs twice.
// rules: TICK-1
// needs: next-tick, queue-microtask, commonjs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

const tick = () => console.log('tick');
const microtask = () => console.log('microtask');
process.nextTick(tick);
process.nextTick(tick);
queueMicrotask(microtask);
queueMicrotask(microtask);
