// claim: A rejection in one result is reported before the next result of the same batch can handle it.
// rules: REJ-1, POOL-3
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
process.on('rejectionHandled', () => console.log('rejectionHandled'));
let rejected;
fs.stat('.', () => {
  rejected = Promise.reject(new Error('failure'));
});
fs.stat('.', () => {
  console.log('second stat');
  rejected.catch(() => console.log('handler'));
});
finishPoolWork();
