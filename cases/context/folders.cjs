// claim: Opening, first reading or closing a Dir calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, fs, fs-extras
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

let folder;

const calls = {
  opendir: (done) =>
    fs.opendir('.', (_, opened) => {
      folder = opened;
      done();
    }),
  read: (done) => folder.read(done),
  close: (done) => folder.close(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
