// claim: A watcher reports its end with the store of the call.
// rules: CONTEXT-2
// needs: abort, async-context, fs, watch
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

const calls = {
  close: (done) => fs.watch('.').on('close', done).close(),
  abort: (done) => {
    const stop = new AbortController();
    fs.watch('.', { signal: stop.signal }).on('close', done);
    stop.abort();
  },
  unwatchFile: (done) => {
    fs.watchFile('file', () => {}).on('stop', done);
    fs.unwatchFile('file');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
