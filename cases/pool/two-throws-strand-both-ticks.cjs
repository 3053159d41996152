// claim: When two results in a row throw, the ticks of both wait for the first callback that returns.
// rules: TICK-8, POOL-3
// needs: next-tick, process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
for (const name of ['a', 'b'])
  fs.stat('.', () => {
    process.nextTick(() => console.log(`tick ${name}`));
    throw new Error(name);
  });
fs.stat('.', () => console.log('stat c'));
finishPoolWork();
