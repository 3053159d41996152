// claim: A worker that answers messages stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: ports, workers
// tier: stable
// Generated from cases/tables.
const { Worker } = require('node:worker_threads');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const code =
    "const port = require('node:worker_threads').parentPort; port.on('message', (n) => port.postMessage(n));";
  const handle = new Worker(code, { eval: true }).on('message', () => {});
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    handle.postMessage(round);
    await event(handle, 'message');
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.terminate();
})();
