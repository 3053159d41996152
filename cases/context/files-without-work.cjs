// claim: A file call that needs no system call calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, buffer, fs, fs-extras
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

fs.writeFileSync('file', '');
const fd = fs.openSync('file', 'r+');
const folder = fs.opendirSync('.');
folder.readSync();

const calls = {
  'read of no bytes': (done) => fs.read(fd, Buffer.alloc(1), 0, 0, 0, done),
  'writev of no buffers': (done) => fs.writev(fd, [], done),
  'realpath of the root': (done) => fs.realpath('/', done),
  'read of an entry that a Dir has fetched': (done) => folder.read(done),
  'close of a closed Dir': (done) => {
    folder.closeSync();
    folder.close(done);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
