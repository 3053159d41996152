// claim: Ticks left by a throwing I/O callback run before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, fs
// tier: quirk

const fs = require('fs');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
fs.stat(__filename, () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
  throw new Error('from stat');
});
