// claim: Messages that were posted before a worker listens arrive in order once it does, after the ticks of that callback.
// rules: WORKER-2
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
  const worker = new Worker(__filename).on('message', console.log);
  worker.postMessage('first');
  worker.postMessage('second');
  mark('posted');
} else {
  blockUntil('posted');
  setTimeout(() => {
    parentPort.on('message', (text) => {
      tell(text);
      if (text === 'second') parentPort.close();
    });
    process.nextTick(tell, 'tick');
  }, 5);
}
