// claim: process.exit() in one result drops the results behind it, although their work is done.
// rules: EXIT-3
// needs: process, fs
// tier: documented
// cites: node:process#processexitcode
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
    console.log('first stat');
    process.exit(3);
  },
  () => {
    console.log('second stat');
  },
];
// Either result may come first.
const onResult = () => callbacks.shift()();
fs.stat('.', onResult);
fs.stat('.', onResult);
finishPoolWork();
