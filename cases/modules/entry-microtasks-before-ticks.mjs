// claim: After an ES module entry, microtasks run before ticks.
// rules: TICK-6
// needs: next-tick, queue-microtask, esm
// tier: documented
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise'));
queueMicrotask(() => console.log('microtask'));
console.log('module');
