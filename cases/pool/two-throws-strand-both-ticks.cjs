// claim: When two results in a row throw, the ticks of both wait for the first callback that returns.
// rules: TICK-8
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

let results = 0;
function onResult() {
  const n = ++results;
  if (n === 3) return console.log('third stat');
  process.nextTick(() => console.log(`tick ${n}`));
  throw new Error(`stat ${n}`);
}
for (let i = 0; i < 3; i++) fs.stat('.', onResult);
finishPoolWork();
