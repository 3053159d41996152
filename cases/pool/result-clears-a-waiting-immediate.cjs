// claim: Finished work can clear an immediate that was set before the loop started.
// rules: IMM-5, LOOP-1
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

const immediate = setImmediate(() => console.log('cleared immediate'));
setImmediate(() => console.log('other immediate'));
fs.stat('.', () => {
  console.log('stat');
  clearImmediate(immediate);
});
finishPoolWork();
