// claim: Made ready in a timer callback, finished work runs first, then an immediate, then an overdue timer.
// rules: LOOP-1, TIMER-4
// needs: immediates, fs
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
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  spin(5);
}, 1);
