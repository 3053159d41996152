// claim: A watcher reports a change with the store of the call.
// rules: CONTEXT-2
// needs: async-context, fs, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');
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

let watcher;
let files = 0;

const calls = {
  folder: (done) => {
    watcher = fs.watch('.').once('change', done);
    fs.mkdirSync(`new${files++}`);
  },
  file: (done) => {
    watcher = fs.watch(__filename).once('change', done);
    fs.chmodSync(__filename, 0o600);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
    watcher.close();
  }
  clearTimeout(keepAlive);
})();
