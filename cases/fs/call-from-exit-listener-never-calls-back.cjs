// claim: A file call made in an exit listener never calls back, even though its work gets done.
// rules: EXIT-4
// needs: process, fs
// tier: documented
// cites: node:process#event-exit
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('exit', () => {
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  console.log('work done');
});
