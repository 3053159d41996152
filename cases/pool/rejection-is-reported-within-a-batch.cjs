// claim: A rejection in one result is reported before the next result of the same batch can handle it.
// rules: REJ-1
// needs: process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('unhandledRejection', () => console.log('unhandledRejection'));
let rejected;
const callbacks = [
  () => {
    rejected = Promise.reject(new Error('failure'));
  },
  () => {
    console.log('second stat');
    rejected.catch(() => {});
  },
];
// Either result may come first.
const onResult = () => callbacks.shift()();
fs.stat('.', onResult);
fs.stat('.', onResult);
finishPoolWork();
