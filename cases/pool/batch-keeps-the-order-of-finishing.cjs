// claim: Work that waits to be delivered keeps the order in which it finished.
// rules: POOL-3
// needs: fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

for (const name of ['a', 'b', 'c']) fs.stat('.', () => console.log(`stat ${name}`));
finishPoolWork();
