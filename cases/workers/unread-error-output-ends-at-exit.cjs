// claim: A worker that writes nothing ends both its stdout and its stderr.
// rules: WORKER-6
// needs: ports, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const worker = new Worker('', { eval: true, stdout: true, stderr: true });
  await Promise.all([event(worker.stdout.resume(), 'end'), event(worker.stderr.resume(), 'end')]);
  console.log('both ended');
})();
