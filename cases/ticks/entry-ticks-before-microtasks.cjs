// claim: After a CommonJS entry all ticks run, nested ones too, before any microtask.
// rules: TICK-6
// needs: next-tick, queue-microtask, commonjs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  console.log('outer tick');
  process.nextTick(() => console.log('inner tick'));
});
queueMicrotask(() => console.log('microtask'));
console.log('script');
