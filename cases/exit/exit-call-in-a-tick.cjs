// claim: process.exit in a tick abandons the other ticks and the microtasks.
// rules: EXIT-3, TICK-1
// needs: next-tick, process
// tier: documented

Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  console.log('first tick');
  process.exit();
});
process.nextTick(() => console.log('second tick'));
