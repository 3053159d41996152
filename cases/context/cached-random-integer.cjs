// claim: Once its cache is filled, randomInt calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, crypto, crypto-extras
// tier: stable
// Generated from cases/tables.
const crypto = require('node:crypto');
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

crypto.randomInt(8);

const calls = {
  randomInt: (done) => crypto.randomInt(8, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
