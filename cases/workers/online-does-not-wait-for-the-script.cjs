// claim: online is emitted while the worker's script still runs.
// rules: WORKER-1
// needs: ports, workers
// tier: stable

const { Worker, isMainThread, workerData } = require('node:worker_threads');

if (isMainThread) {
  const cell = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(__filename, { workerData: cell });
  worker.on('online', () => {
    console.log('online');
    Atomics.store(cell, 0, 1);
    Atomics.notify(cell, 0);
  });
} else {
  Atomics.wait(workerData, 0, 0);
}
