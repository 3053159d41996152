// claim: The loop waits for the end of an unreferenced worker that is terminated.
// rules: WORKER-5
// needs: ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
worker.unref();
process.once('beforeExit', () => worker.terminate().then(say('terminated')));
