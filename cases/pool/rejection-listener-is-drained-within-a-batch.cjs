// claim: What an unhandledRejection listener queues runs before the next result of the same batch.
// rules: TICK-1, REJ-1, POOL-3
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

process.on('unhandledRejection', () => {
  console.log('unhandledRejection');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
fs.stat('.', () => Promise.reject(new Error('failure')));
fs.stat('.', () => console.log('second stat'));
finishPoolWork();
