// claim: An entry script that throws is still drained, so its tick and promise precede finished work.
// rules: TICK-9
// needs: next-tick, process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: tick | promise | stat
// before: tick < stat
// before: promise < stat
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('uncaughtException', () => {});
fs.stat('.', () => console.log('stat'));
finishPoolWork();
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
throw new Error('failure');
