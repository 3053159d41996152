// claim: When a tick throws between two immediates, the second runs before the remaining ticks.
// rules: TICK-9
// needs: next-tick, immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  process.nextTick(() => {
    throw new Error('from tick');
  });
  process.nextTick(() => console.log('second tick'));
});
setImmediate(() => console.log('second immediate'));
