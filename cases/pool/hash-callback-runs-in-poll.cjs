// claim: After a pbkdf2 callback, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, crypto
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
  spin(5);
});
