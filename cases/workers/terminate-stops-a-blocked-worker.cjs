// claim: terminate() stops a worker that is blocked in Atomics.wait.
// rules: WORKER-5
// needs: ports, workers
// tier: stable

const { Worker, isMainThread, parentPort } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const tell = (text) => parentPort.postMessage(text);

if (isMainThread) {
  (async () => {
    const worker = new Worker(__filename);
    await event(worker, 'message');
    console.log('exit', await worker.terminate());
  })();
} else {
  tell('blocking');
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
}
