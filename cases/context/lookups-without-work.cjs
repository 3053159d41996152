// claim: A lookup of all the addresses of a literal address calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, dns, net-extras
// tier: stable
// Generated from cases/tables.
const dns = require('node:dns');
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
  all: (done) => dns.lookup('127.0.0.1', { all: true }, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
