// claim: Making a key, a prime or a signature calls back with the store of the call.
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

const { privateKey, publicKey } = crypto.generateKeyPairSync('ed25519');
const data = Buffer.alloc(64);

const calls = {
  generateKey: (done) => crypto.generateKey('hmac', { length: 64 }, done),
  generateKeyPair: (done) => crypto.generateKeyPair('ed25519', done),
  generatePrime: (done) => crypto.generatePrime(16, done),
  checkPrime: (done) => crypto.checkPrime(7n, done),
  sign: (done) => crypto.sign(null, data, privateKey, done),
  verify: (done) => crypto.verify(null, data, publicKey, data, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
