// claim: A notify from a worker wakes a loop that is asleep in poll.
// rules: ENGINE-3
// needs: ports, wait-async, workers
// tier: stable

const { Worker, isMainThread, parentPort, workerData } = require('node:worker_threads');

if (isMainThread) {
  (async () => {
    const cell = new Int32Array(new SharedArrayBuffer(4));
    const worker = new Worker(__filename, { workerData: cell });
    const { value } = Atomics.waitAsync(cell, 0, 0);
    worker.postMessage('waiting');
    console.log(await value);
    worker.terminate();
  })();
} else {
  parentPort.on('message', () => setTimeout(() => Atomics.notify(workerData, 0), 20));
}
