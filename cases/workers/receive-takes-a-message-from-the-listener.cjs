// claim: A message that receiveMessageOnPort takes from parentPort is not emitted as well.
// rules: WORKER-2
// needs: fs, ports, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread, parentPort, receiveMessageOnPort } = require('node:worker_threads');

const tell = (text) => parentPort.postMessage(text);

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (isMainThread) {
  const worker = new Worker(__filename).on('message', console.log);
  worker.postMessage('first');
  worker.postMessage('second');
  mark('posted');
} else {
  blockUntil('posted');
  parentPort.once('message', (text) => tell(`emitted ${text}`));
  tell(`taken ${receiveMessageOnPort(parentPort).message}`);
}
