// claim: A loop revived by beforeExit starts with a timer pass again, ahead of finished work.
// rules: LOOP-2
// needs: process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.once('beforeExit', () => {
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
