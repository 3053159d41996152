// claim: A timer that refreshes itself fires again, but only after the work that finished meanwhile.
// rules: TIMER-13, TIMER-4, LOOP-1
// needs: timer-objects, fs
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
const timer = setTimeout(() => {
  console.log(`timer ${++round}`);
  if (round === 2) return;
  timer.refresh();
  fs.stat('.', () => console.log('stat'));
  finishPoolWork();
  spin(5);
}, 1);
