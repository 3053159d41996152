// claim: A worker's error that has no listener is an uncaught exception of the parent.
// rules: WORKER-4
// needs: ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

process.on('uncaughtException', (error) => console.log('caught', error.message));
new Worker("throw new Error('thrown')", { eval: true });
