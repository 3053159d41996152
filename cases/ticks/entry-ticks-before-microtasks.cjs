// claim: After a CommonJS entry all ticks run, nested ones too, before any microtask.
// rules: TICK-6, TICK-1
// needs: next-tick, queue-microtask
// tier: documented

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  console.log('outer tick');
  process.nextTick(() => console.log('inner tick'));
});
queueMicrotask(() => console.log('microtask'));
console.log('script');
