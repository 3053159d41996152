// claim: A worker whose file is missing gives error and then exit, and its constructor does not throw.
// rules: WORKER-1, WORKER-4
// needs: ports, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

const worker = new Worker('./missing.cjs');
worker.on('error', say('error')).on('exit', (code) => console.log('exit', code));
console.log('returned');
