// claim: A message listener that is added after the last was removed holds a worker again, and gets what came meanwhile.
// rules: WORKER-3
// needs: immediates, ports, workers
// tier: stable

const threads = require('node:worker_threads');
const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

if (threads.isMainThread) {
  const worker = new Worker(__filename);
  worker.on('message', (round) => {
    console.log('asked', round);
    worker.postMessage(round);
  });
  worker.on('exit', (code) => console.log('exit', code));
} else {
  (async () => {
    for (const round of [1, 2, 3]) {
      threads.parentPort.postMessage(round);
      await turn();
      await event(threads.parentPort, 'message');
    }
    threads.parentPort.postMessage('last');
  })();
}
