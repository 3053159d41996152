// claim: Finished work can clear a timer that fell due while the previous timer ran.
// rules: TIMER-14, LOOP-1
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
  const timer = setTimeout(() => console.log('cleared timer'), 1);
  setTimeout(() => console.log('other timer'), 1);
  fs.stat('.', () => {
    console.log('stat');
    clearTimeout(timer);
  });
  finishPoolWork();
  spin(5);
}, 1);
