// claim: readFile advances one step a turn, however fast the pool is: it ends in the fourth turn.
// rules: FS-1, VER-8
// needs: immediates, fs
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.writeFileSync('file', 'text');
fs.readFile('file', () => console.log('readFile'));
function turn(n) {
  finishPoolWork();
  setImmediate(() => {
    console.log(`end of turn ${n}`);
    if (n < 4) turn(n + 1);
  });
}
turn(1);
