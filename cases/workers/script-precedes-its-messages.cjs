// claim: A worker's script and its drain run before a message that was already waiting.
// rules: WORKER-2, WORKER-3
// needs: fs, next-tick, ports, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const tell = (text) => parentPort.postMessage(text);

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (isMainThread) {
  new Worker(__filename).on('message', console.log).postMessage('message');
  mark('posted');
} else {
  blockUntil('posted');
  parentPort.once('message', tell);
  Promise.resolve().then(() => tell('promise'));
  process.nextTick(tell, 'tick');
  tell('script');
}
