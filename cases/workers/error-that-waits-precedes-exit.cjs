// claim: online and the error of a worker that has already ended are both emitted ahead of exit.
// rules: WORKER-4
// needs: fs, immediates, ports, process, workers
// tier: stable

const fs = require('node:fs');
const { Worker, isMainThread } = require('node:worker_threads');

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
  const worker = new Worker(__filename);
  for (const name of ['online', 'exit']) worker.on(name, () => console.log(name));
  worker.on('error', (error) => console.log('error', error.code ?? error.message));
  blockUntil('ending');
  spin(30);
} else {
  process.on('exit', () => mark('ending'));
  setImmediate(() => {
    throw new Error('thrown');
  });
}
