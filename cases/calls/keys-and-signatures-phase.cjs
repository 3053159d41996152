// claim: Making a key, a prime or a signature calls back from poll.
// rules: CALL-2
// needs: buffer, crypto, crypto-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const crypto = require('node:crypto');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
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
