// claim: When the last immediate throws, the first immediate of the new batch runs before its ticks.
// rules: IMM-7
// needs: next-tick, immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('first of the new batch'));
  setImmediate(() => console.log('second of the new batch'));
  throw new Error('from immediate');
});
