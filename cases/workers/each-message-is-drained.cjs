// claim: Messages that wait together are each followed by their ticks and microtasks.
// rules: WORKER-1
// needs: fs, next-tick, ports, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const tell = (text) => parentPort.postMessage(text);

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (isMainThread) {
  const worker = new Worker(__filename);
  let left = 2;
  worker.on('message', (text) => {
    console.log(text);
    Promise.resolve().then(say('promise'));
    process.nextTick(say('tick'));
    if (--left === 0) worker.postMessage('stop');
  });
  blockUntil('posted');
} else {
  parentPort.once('message', () => {});
  tell('first');
  tell('second');
  mark('posted');
}
