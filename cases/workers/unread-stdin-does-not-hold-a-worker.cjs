// claim: A worker that never reads its stdin ends, though the parent leaves that open.
// rules: WORKER-6
// needs: ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const say = (text) => () => console.log(text);

new Worker('process.stdin', { eval: true, stdin: true }).on('exit', say('exit'));
