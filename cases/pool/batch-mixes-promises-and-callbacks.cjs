// claim: A file promise in a batch runs its whole chain before the next result is delivered.
// rules: POOL-3
// needs: next-tick, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => console.log('first callback'));
fs.promises
  .stat('.')
  .then(() => console.log('promise'))
  .then(() => {
    console.log('chained promise');
    process.nextTick(() => console.log('tick'));
  });
fs.stat('.', () => console.log('last callback'));
finishPoolWork();
