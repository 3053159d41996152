// claim: A file callback is neither a tick nor a microtask: it waits for both, even when its work is done.
// rules: TICK-6
// needs: next-tick, fs
// tier: documented
// cites: node:process#processnexttickcallback-args
// cites: node:process#when-to-use-queuemicrotask-vs-processnexttick
// env: UV_THREADPOOL_SIZE=1
// events: script ends | tick | promise | stat
// before: script ends < tick < stat
// before: script ends < promise < stat
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => console.log('stat'));
finishPoolWork();
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
console.log('script ends');
