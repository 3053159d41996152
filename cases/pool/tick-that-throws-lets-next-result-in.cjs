// claim: A throwing tick abandons the drain, so the next finished job runs before the remaining tick.
// rules: TICK-9
// needs: next-tick, process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));

const callbacks = [
  () => {
    process.nextTick(() => {
      throw new Error('failure');
    });
    process.nextTick(() => console.log('remaining tick'));
  },
  () => {
    console.log('second stat');
  },
];
// Either result may come first.
const onResult = () => callbacks.shift()();
fs.stat('.', onResult);
fs.stat('.', onResult);
finishPoolWork();
