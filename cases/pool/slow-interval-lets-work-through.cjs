// claim: An interval that is always overdue still lets finished work run between two periods.
// rules: TIMER-10, LOOP-1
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

let period = 0;
const interval = setInterval(() => {
  console.log(`interval ${++period}`);
  if (period === 2) clearInterval(interval);
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  spin(5);
}, 1);
