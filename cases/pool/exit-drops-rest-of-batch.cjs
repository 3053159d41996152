// claim: process.exit() in one result drops the results behind it, although their work is done.
// rules: EXIT-3, POOL-3
// needs: process, fs
// tier: documented
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('exit', (code) => console.log(`exit ${code}`));
fs.stat('.', () => {
  console.log('first stat');
  process.exit(3);
});
fs.stat('.', () => console.log('second stat'));
finishPoolWork();
