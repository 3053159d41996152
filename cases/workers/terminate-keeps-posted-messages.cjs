// claim: Messages that were posted before terminate() are still delivered, ahead of exit.
// rules: WORKER-2, WORKER-5
// needs: fs, ports, workers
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
  const worker = new Worker(__filename).on('message', console.log).on('exit', say('exit'));
  blockUntil('posted');
  worker.terminate();
} else {
  parentPort.on('message', () => {});
  tell('first');
  tell('second');
  mark('posted');
}
