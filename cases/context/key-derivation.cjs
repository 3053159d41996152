// claim: Deriving a key or drawing random bytes calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, buffer, crypto, crypto-extras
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

const calls = {
  pbkdf2: (done) => crypto.pbkdf2('word', 'salt', 1, 8, 'sha256', done),
  scrypt: (done) => crypto.scrypt('word', 'salt', 8, { N: 2 }, done),
  'scrypt of no bytes': (done) => crypto.scrypt('word', 'salt', 0, { N: 2 }, done),
  hkdf: (done) => crypto.hkdf('sha256', 'word', 'salt', 'info', 8, done),
  randomBytes: (done) => crypto.randomBytes(8, done),
  randomFill: (done) => crypto.randomFill(Buffer.alloc(8), done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
