// claim: A microtask queued by a tick waits for the other ticks and for older microtasks.
// rules: TICK-1
// needs: next-tick, commonjs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

Promise.resolve().then(() => console.log('older promise'));
process.nextTick(() => {
  console.log('first tick');
  Promise.resolve().then(() => console.log('promise from tick'));
});
process.nextTick(() => console.log('second tick'));
