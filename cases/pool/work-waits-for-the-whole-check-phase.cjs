// claim: Work that finishes during one immediate waits for the rest of the batch, but not for new ones.
// rules: IMM-1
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

setImmediate(() => {
  console.log('first immediate');
  setImmediate(() => console.log('new immediate'));
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
});
setImmediate(() => console.log('second immediate'));
