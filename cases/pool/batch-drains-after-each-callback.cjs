// claim: Ticks and microtasks run between the callbacks of one batch of finished work.
// rules: POOL-3, TICK-3
// needs: next-tick, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

for (const name of ['a', 'b'])
  fs.stat('.', () => {
    console.log(`stat ${name}`);
    Promise.resolve().then(() => console.log(`promise ${name}`));
    process.nextTick(() => console.log(`tick ${name}`));
  });
finishPoolWork();
