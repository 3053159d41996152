// claim: Deriving a key or drawing random bytes calls back so that a throw from the callback is an uncaught exception.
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
