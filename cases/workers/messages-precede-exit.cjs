// claim: All the messages of a worker are delivered before its exit, however many wait.
// rules: WORKER-2
// needs: fs, ports, process, workers
// tier: documented
// cites: node:worker_threads#event-message_1

const fs = require('node:fs');
const { Worker, isMainThread, parentPort } = require('node:worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

function blockUntil(file) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  while (!fs.existsSync(file)) Atomics.wait(cell, 0, 0, 2);
}

const mark = (file) => fs.writeFileSync(file, '');

if (isMainThread) {
  let messages = 0;
  const worker = new Worker(__filename);
  worker.on('message', () => messages++);
  worker.on('exit', () => console.log('exit after', messages));
  blockUntil('posted');
  spin(30);
} else {
  for (let count = 0; count < 3000; count++) parentPort.postMessage(count);
  mark('posted');
  process.exit();
}
