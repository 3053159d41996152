// claim: A file call on a descriptor calls back with the store of the call.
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

const fd = fs.openSync('file', 'w+');

const calls = {
  open: (done) => fs.open('file', done),
  write: (done) => fs.write(fd, Buffer.from('text'), done),
  'write of a string': (done) => fs.write(fd, 'text', done),
  'write of nothing': (done) => fs.write(fd, '', done),
  writev: (done) => fs.writev(fd, [Buffer.from('text')], done),
  read: (done) => fs.read(fd, Buffer.alloc(1), 0, 1, 0, done),
  readv: (done) => fs.readv(fd, [Buffer.alloc(1)], 0, done),
  fstat: (done) => fs.fstat(fd, done),
  fchmod: (done) => fs.fchmod(fd, 0o600, done),
  futimes: (done) => fs.futimes(fd, 1, 1, done),
  ftruncate: (done) => fs.ftruncate(fd, done),
  fsync: (done) => fs.fsync(fd, done),
  close: (done) => fs.close(fd, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
