// claim: A function queued twice as a tick or a microtask runs twice.
// rules: TICK-1
// needs: next-tick, queue-microtask
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

let calls = 0;
const count = () => console.log(`call ${++calls}`);

process.nextTick(count);
process.nextTick(count);
queueMicrotask(count);
queueMicrotask(count);
