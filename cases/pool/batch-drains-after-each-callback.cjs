// claim: Ticks and microtasks run between the callbacks of one batch of finished work.
// rules: POOL-3
// needs: next-tick, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: stat 1 | tick 1 | promise 1 | stat 2 | tick 2 | promise 2
// before: stat 1 < tick 1 < stat 2 < tick 2
// before: stat 1 < promise 1 < stat 2 < promise 2
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

let results = 0;
function onResult() {
  const n = ++results;
  console.log(`stat ${n}`);
  Promise.resolve().then(() => console.log(`promise ${n}`));
  process.nextTick(() => console.log(`tick ${n}`));
}
for (let i = 0; i < 2; i++) fs.stat('.', onResult);
finishPoolWork();
