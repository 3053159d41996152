// claim: A finished file call waits for a long chain of ticks and microtasks to end.
// rules: TICK-5
// needs: next-tick, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => console.log('stat'));
finishPoolWork();
function again(left) {
  if (left === 0) console.log('chain ends');
  else if (left % 2) process.nextTick(again, left - 1);
  else Promise.resolve(left - 1).then(again);
}
again(5000);
