// claim: After an immediate throws, the next one runs before the thrower's ticks.
// rules: IMM-6
// needs: next-tick, immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('from immediate');
});
setImmediate(() => console.log('second'));
setImmediate(() => console.log('third'));
