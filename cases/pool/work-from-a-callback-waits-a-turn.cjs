// claim: Work submitted and finished during a pool callback waits behind that turn's immediates and timers.
// rules: POOL-4
// needs: immediates, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: immediate | timer | second stat
// before: immediate < second stat
// before: timer < second stat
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

fs.stat('.', () => {
  fs.stat('.', () => console.log('second stat'));
  finishPoolWork();
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
