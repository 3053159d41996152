// claim: Work that finishes during one timer waits for the other timers that were already due.
// rules: LOOP-1
// needs: fs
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

setTimeout(() => {
  console.log('first timer');
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
}, 1);
setTimeout(() => console.log('second timer'), 2);
spin(6);
