// claim: process.exit in a tick abandons the other ticks and the microtasks.
// rules: EXIT-3
// needs: next-tick, process, commonjs
// tier: documented
// cites: node:process#processexitcode
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  console.log('first tick');
  process.exit();
});
process.nextTick(() => console.log('second tick'));
