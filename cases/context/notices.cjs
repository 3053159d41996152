// claim: A time-out signal, a warning or a promised timer reports with the store of the call.
// rules: CONTEXT-2
// needs: abort, async-context, process, timers-promises
// tier: stable
// Generated from cases/tables.
const timers = require('node:timers/promises');
const { AsyncLocalStorage } = require('node:async_hooks');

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
  'AbortSignal.timeout': (done) => AbortSignal.timeout(1).addEventListener('abort', done),
  emitWarning: (done) => process.once('warning', done).emitWarning('text'),
  'timers/promises': (done) => timers.setTimeout(1).then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
