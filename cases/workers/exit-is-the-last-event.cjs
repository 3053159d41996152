// claim: After exit a worker takes postMessage, ref, unref and terminate quietly, and holds nothing.
// rules: WORKER-2
// needs: ports, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

(async () => {
  const worker = new Worker('', { eval: true });
  await event(worker, 'exit');
  worker.on('exit', say('second exit')).on('message', say('message'));
  worker.postMessage(1);
  worker.unref();
  worker.ref();
  console.log('terminate gives', await worker.terminate());
})();
