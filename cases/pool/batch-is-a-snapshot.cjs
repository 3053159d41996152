// claim: Work that finishes while a batch is being delivered does not join the end of that batch.
// rules: POOL-4, POOL-3
// needs: immediates, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => {
  console.log('first of batch');
  fs.stat('.', () => console.log('late work'));
  finishPoolWork();
});
fs.stat('.', () => {
  console.log('second of batch');
  setImmediate(() => console.log('immediate'));
});
finishPoolWork();
