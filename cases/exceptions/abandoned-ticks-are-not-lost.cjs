// claim: Ticks behind a throwing tick still run although nothing else keeps the loop alive.
// rules: TICK-9, IMM-8
// needs: next-tick, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
process.on('beforeExit', () => console.log('beforeExit'));
process.nextTick(() => {
  throw new Error('from tick');
});
process.nextTick(() => console.log('second tick'));
