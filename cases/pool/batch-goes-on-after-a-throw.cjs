// claim: After a handled throw the next result of the batch is delivered before the thrower's ticks.
// rules: TICK-8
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
    process.nextTick(() => console.log('tick of thrower'));
    throw new Error('failure');
  },
  () => {
    console.log('second stat');
    process.nextTick(() => console.log('tick of second'));
  },
];
// Either result may come first.
const onResult = () => callbacks.shift()();
fs.stat('.', onResult);
fs.stat('.', onResult);
finishPoolWork();
