// claim: A message from the worker's own exit listener arrives before its exit event.
// rules: WORKER-2
// needs: ports, process, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  new Worker(__filename).on('message', console.log).on('exit', say('exit'));
} else {
  process.on('exit', () => tell('last words'));
}
