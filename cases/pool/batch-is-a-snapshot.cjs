// claim: Work that finishes while a batch is being delivered does not join the end of that batch.
// rules: POOL-4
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

const callbacks = [
  () => {
    console.log('first of batch');
    fs.stat('.', () => console.log('late work'));
    finishPoolWork();
  },
  () => {
    console.log('second of batch');
    setImmediate(() => console.log('immediate'));
  },
];
// Either result may come first.
const onResult = () => callbacks.shift()();
fs.stat('.', onResult);
fs.stat('.', onResult);
finishPoolWork();
