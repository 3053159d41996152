// claim: Deriving a key or drawing random bytes calls back from poll.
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
