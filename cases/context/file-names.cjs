// claim: A file call that gives names calls back with the store of the call.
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

fs.symlinkSync('.', 'soft');

const calls = {
  mkdir: (done) => fs.mkdir('outer/inner', { recursive: true }, done),
  mkdtemp: (done) => fs.mkdtemp('temporary', done),
  readdir: (done) => fs.readdir('.', done),
  'readdir with types': (done) => fs.readdir('.', { withFileTypes: true }, done),
  readlink: (done) => fs.readlink('soft', done),
  'realpath.native': (done) => fs.realpath.native('soft', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
