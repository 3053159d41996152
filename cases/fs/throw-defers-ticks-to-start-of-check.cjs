// claim: The ticks of a file callback that throws run after the handler and before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, fs
// tier: quirk
const fs = require('fs');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
fs.stat('.', () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
