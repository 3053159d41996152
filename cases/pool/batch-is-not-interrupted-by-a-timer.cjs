// claim: A timer that falls due in the middle of a batch of finished work waits for the rest of it.
// rules: POOL-3, LOOP-1
// needs: fs
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const fs = require('fs');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

const callbacks = [
  () => {
    console.log('first stat');
    setTimeout(() => console.log('timer'), 1);
    spin(5);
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
