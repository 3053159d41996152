// claim: After a tick throws, the remaining ticks and microtasks run before the first immediate.
// rules: TICK-9, VER-8
// needs: next-tick, immediates, process, commonjs
// tier: quirk

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => {
  throw new Error('from tick');
});
process.nextTick(() => console.log('second tick'));
