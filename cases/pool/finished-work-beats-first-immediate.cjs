// claim: Work that finished during the entry script is delivered before an immediate that was set earlier.
// rules: LOOP-1, RACE-6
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

setImmediate(() => console.log('immediate'));
fs.stat('.', () => console.log('stat'));
finishPoolWork();
