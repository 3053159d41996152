// claim: A worker that is terminated as soon as it is made still emits exit.
// rules: WORKER-5
// needs: ports, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const worker = new Worker('setInterval(() => {}, 1e6)', { eval: true });
worker.on('exit', say('exit')).terminate().then(say('terminated'));
