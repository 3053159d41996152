// claim: Making a key, a prime or a signature calls back so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: buffer, crypto, crypto-extras, process
// tier: stable
// Generated from cases/tables.
const crypto = require('node:crypto');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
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
