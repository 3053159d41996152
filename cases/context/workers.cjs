// claim: A worker reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, ports, workers
// tier: stable
// Generated from cases/tables.
const { AsyncLocalStorage } = require('node:async_hooks');
const { Worker } = require('node:worker_threads');

const storage = new AsyncLocalStorage();

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

const calls = {
  message: (done) =>
    new Worker("require('node:worker_threads').parentPort.postMessage(1)", { eval: true }).on(
      'message',
      done,
    ),
  exit: (done) => new Worker('', { eval: true }).on('exit', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
