// claim: readFile needs several turns, so an overdue timer and an immediate both run before its callback.
// rules: FS-1, RACE-8, VER-8
// needs: immediates, fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
// events: timer | immediate | readFile
// before: timer < readFile
// before: immediate < readFile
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

fs.writeFileSync('file', 'text');
setTimeout(() => console.log('timer'), 1);
fs.readFile('file', () => console.log('readFile'));
setImmediate(() => console.log('immediate'));
finishPoolWork();
spin(5);
