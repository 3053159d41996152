// claim: A stream of zlib that has nothing to do calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let ended;

const calls = {
  'params that change nothing': (done) =>
    zlib.createDeflate({ level: 1, strategy: 0 }).params(1, 0, done),
  'flush after the end': (done) => ended.flush(done),
  close: (done) => zlib.createGzip().close(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    ended = zlib.createGzip().end().resume();
    await event(ended, 'close');
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
