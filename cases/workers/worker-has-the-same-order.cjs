// claim: In a worker a timer is followed by its tick, its promise, its immediate and then its timer.
// rules: WORKER-3
// needs: immediates, next-tick, ports, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  new Worker(__filename).on('message', console.log);
} else {
  setTimeout(() => {
    setTimeout(tell, 1, 'timer');
    setImmediate(tell, 'immediate');
    Promise.resolve('promise').then(tell);
    process.nextTick(tell, 'tick');
  }, 1);
}
