// claim: After a pbkdf2 callback come its tick, its promise, its immediate and then its overdue timer.
// rules: TICK-3, IMM-3
// needs: next-tick, immediates, crypto
// tier: stable
const crypto = require('crypto');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

crypto.pbkdf2('password', 'salt', 1, 8, 'sha256', () => {
  console.log('hash');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
