// claim: Making a key, a prime or a signature calls back even if the call is all that the loop has left.
// rules: LIVE-1
// needs: buffer, crypto, crypto-extras, process
// tier: stable
// Generated from cases/tables.
const crypto = require('node:crypto');

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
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
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
