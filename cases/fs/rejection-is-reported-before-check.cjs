// claim: A failed file promise is reported as unhandled inside poll, before an immediate can run.
// rules: REJ-1
// needs: immediates, process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('unhandledRejection', (error) => console.log(`unhandled ${error.code}`));
process.on('rejectionHandled', () => console.log('rejectionHandled'));
const failing = fs.promises.stat('missing');
finishPoolWork();
setImmediate(() => {
  console.log('immediate');
  failing.catch(() => console.log('late handler'));
});
