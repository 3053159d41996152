// claim: An unhandled rejection in a worker gives error and then exit with 1.
// rules: WORKER-4
// needs: ports, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const worker = new Worker("Promise.reject(new Error('rejected'))", { eval: true });
worker.on('error', (error) => console.log('error', error.message));
worker.on('exit', (code) => console.log('exit', code));
