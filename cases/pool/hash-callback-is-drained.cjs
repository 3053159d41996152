// claim: After a pbkdf2 callback come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, crypto
// tier: stable
const crypto = require('crypto');

crypto.pbkdf2('password', 'salt', 1, 8, 'sha256', () => {
  console.log('hash');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
