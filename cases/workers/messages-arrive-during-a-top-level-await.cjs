// claim: A worker gets messages while its top-level await is pending, and fails when that throws.
// rules: WORKER-2, WORKER-3
// needs: esm, fs, ports, workers
// tier: stable

const fs = require('node:fs');
const { Worker } = require('node:worker_threads');

(async () => {
  fs.writeFileSync(
    'worker.mjs',
    `import { parentPort } from 'node:worker_threads';
throw new Error(await new Promise((resolve) => parentPort.once('message', resolve)));`,
  );
  const worker = new Worker('./worker.mjs');
  worker
    .on('error', (error) => console.log('error', error.message))
    .on('exit', (code) => console.log('exit', code));
  worker.postMessage('received');
})();
