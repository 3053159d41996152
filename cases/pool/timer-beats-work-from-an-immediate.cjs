// claim: Made ready in an immediate, an overdue timer runs first, then finished work, then an immediate.
// rules: LOOP-1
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

setImmediate(() => {
  setImmediate(() => console.log('immediate'));
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
