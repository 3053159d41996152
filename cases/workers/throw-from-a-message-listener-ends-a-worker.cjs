// claim: A throw from a worker's message listener gives error and exit, and the next message is not handled.
// rules: WORKER-4
// needs: ports, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  worker
    .on('error', (error) => console.log('error', error.message))
    .on('exit', (code) => console.log('exit', code));
  worker.postMessage('first');
  worker.postMessage('second');
} else {
  parentPort.on('message', (text) => {
    throw new Error(text);
  });
}
