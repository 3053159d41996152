// claim: What an unhandledRejection listener queues runs before the next result of the same batch.
// rules: TICK-1
// needs: next-tick, process, fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
// events: unhandledRejection | tick | promise | second stat
// before: unhandledRejection < tick < second stat
// before: unhandledRejection < promise < second stat
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

process.on('unhandledRejection', () => {
  console.log('unhandledRejection');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
const callbacks = [
  () => {
    Promise.reject(new Error('failure'));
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
