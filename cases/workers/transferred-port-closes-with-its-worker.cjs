// claim: A port whose other end is in a worker delivers its messages and then closes when the worker ends.
// rules: WORKER-2
// needs: ports, workers
// tier: stable

const { Worker, isMainThread, workerData } = require('node:worker_threads');

const say = (text) => () => console.log(text);

if (isMainThread) {
  const { port1, port2 } = new MessageChannel();
  port1.on('message', console.log).on('close', say('close'));
  new Worker(__filename, { workerData: port2, transferList: [port2] });
} else {
  workerData.postMessage('first');
  workerData.postMessage('second');
}
