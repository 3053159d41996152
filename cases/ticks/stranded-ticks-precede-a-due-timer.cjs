// claim: Ticks left by a throwing I/O callback run in the check phase, before an overdue timer.
// rules: TICK-8
// needs: next-tick, process, fs
// tier: stable

const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() <= end);
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
fs.stat(__filename, () => {
  setTimeout(() => console.log('timer'), 1);
  process.nextTick(() => console.log('tick'));
  spin(3);
  throw new Error('from stat');
});
