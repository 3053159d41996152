// claim: An HTTP request that never gets a socket reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, http, http-extras
// tier: stable
// Generated from cases/tables.
const http = require('node:http');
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
  abort: (done) =>
    http
      .request({ createConnection() {} })
      .on('abort', done)
      .abort(),
  'a failed createConnection': (done) =>
    http.request({ createConnection: (_, callback) => callback(new Error()) }).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
