// claim: However a worker ends, exit comes once, with its code, and a later terminate() is fulfilled.
// rules: WORKER-4
// needs: immediates, ports, process, workers
// tier: stable

const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const scripts = {
    exitCode: 'process.exitCode = 3',
    'exit in a timer': 'setTimeout(() => process.exit(4), 1); setInterval(() => {}, 1e6)',
    'exit in a promise': 'Promise.resolve().then(() => process.exit(5))',
    'exitCode in the exit listener': "process.on('exit', () => { process.exitCode = 6; })",
    'a handled throw':
      "process.on('uncaughtException', () => {}); setImmediate(() => { throw 1; })",
    'a handled rejection': "process.on('unhandledRejection', () => {}); Promise.reject(1)",
    'a syntax error': '(',
  };
  for (const [name, script] of Object.entries(scripts)) {
    const seen = [];
    const worker = new Worker(script, { eval: true });
    worker.on('error', () => seen.push('error')).on('exit', (code) => seen.push(`exit ${code}`));
    await event(worker, 'exit');
    await worker.terminate();
    await turn();
    console.log(`${name}: ${seen.join(', ')}`);
  }
})();
