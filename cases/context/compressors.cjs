// claim: A stream of zlib calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');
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
  write: (done) => zlib.createGzip().write('text', done),
  flush: (done) => zlib.createGzip().flush(done),
  params: (done) => zlib.createDeflate().params(1, 0, done),
  end: (done) => zlib.createGzip().end().resume().on('end', done),
  error: (done) => zlib.createGunzip().on('error', done).write('text'),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
