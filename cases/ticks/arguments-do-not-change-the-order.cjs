// claim: Ticks with and without extra arguments share one queue, ahead of promises.
// rules: TICK-1
// needs: next-tick, commonjs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

Promise.resolve().then(() => console.log('promise'));
process.nextTick(console.log, 'first');
process.nextTick(() => console.log('second'));
process.nextTick(console.log, 'third', 'with', 'more', 'arguments');
