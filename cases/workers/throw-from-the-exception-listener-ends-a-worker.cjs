// claim: A throw from a worker's uncaughtException listener is the error that its parent gets.
// rules: WORKER-4
// needs: immediates, ports, process, workers
// tier: stable

const { Worker, isMainThread } = require('node:worker_threads');

const say = (text) => () => console.log(text);

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.on('error', (error) => console.log('error', error.message)).on('exit', say('exit'));
} else {
  process.on('uncaughtException', () => {
    throw new Error('second');
  });
  setImmediate(() => {
    throw new Error('first');
  });
}
