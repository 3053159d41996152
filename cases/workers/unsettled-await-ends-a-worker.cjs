// claim: A worker whose top-level await never settles exits with 13.
// rules: WORKER-3
// needs: fs, ports, workers
// tier: stable

const fs = require('node:fs');
const { Worker } = require('node:worker_threads');

(async () => {
  fs.writeFileSync('worker.mjs', 'await new Promise(() => {});');
  new Worker('./worker.mjs').on('exit', (code) => console.log('exit', code));
})();
