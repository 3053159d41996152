// claim: Two thousand finished jobs are all delivered in a single poll.
// rules: POOL-3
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

let delivered = 0;
for (let i = 0; i < 2000; i++) fs.access('.', () => delivered++);
finishPoolWork();
setImmediate(() => console.log(`delivered in the first turn: ${delivered}`));
