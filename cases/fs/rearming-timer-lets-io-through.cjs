// claim: A timer that keeps setting an overdue timer does not starve a finished file call.
// rules: TIMER-4, LOOP-1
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

let round = 0;
setTimeout(function again() {
  console.log(`timer ${++round}`);
  if (round === 3) return;
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  setTimeout(again, 1);
  spin(5);
}, 1);
