// claim: A file call of several steps calls back with the store of the call.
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

fs.mkdirSync('outer/inner', { recursive: true });

const calls = {
  writeFile: (done) => fs.writeFile('file', 'text', done),
  'writeFile of nothing': (done) => fs.writeFile('empty', '', done),
  appendFile: (done) => fs.appendFile('file', 'text', done),
  readFile: (done) => fs.readFile('file', done),
  'readFile of nothing': (done) => fs.readFile('empty', done),
  truncate: (done) => fs.truncate('file', done),
  realpath: (done) => fs.realpath('file', done),
  cp: (done) => fs.cp('file', 'copy', done),
  rm: (done) => fs.rm('outer', { recursive: true }, done),
  'rm of a missing file': (done) => fs.rm('missing', { force: true }, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
