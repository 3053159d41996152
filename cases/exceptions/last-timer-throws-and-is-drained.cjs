// claim: When the last timer of a pass throws, its ticks still run before its immediate.
// rules: TIMER-17, TIMER-18
// needs: next-tick, immediates, process
// tier: stable

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('from timer');
}, 1);
