// claim: A process whose only worker is unreferenced exits, with no exit event from the worker.
// rules: WORKER-7
// needs: ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
worker.on('exit', say('worker exit'));
worker.unref();
process.on('exit', (code) => console.log('exit', code));
