// claim: Deriving a key or drawing random bytes calls back even if the call is all that the loop has left.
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

const calls = {
  pbkdf2: (done) => crypto.pbkdf2('word', 'salt', 1, 8, 'sha256', done),
  scrypt: (done) => crypto.scrypt('word', 'salt', 8, { N: 2 }, done),
  'scrypt of no bytes': (done) => crypto.scrypt('word', 'salt', 0, { N: 2 }, done),
  hkdf: (done) => crypto.hkdf('sha256', 'word', 'salt', 'info', 8, done),
  randomBytes: (done) => crypto.randomBytes(8, done),
  randomFill: (done) => crypto.randomFill(Buffer.alloc(8), done),
};

(async () => {
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
