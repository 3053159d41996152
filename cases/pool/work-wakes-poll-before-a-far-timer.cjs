// claim: Finished work wakes a poll that is waiting for a far timer.
// rules: LOOP-9
// needs: crypto
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll
const crypto = require('crypto');

const timer = setTimeout(() => console.log('far timer'), 1e8);
crypto.pbkdf2('password', 'salt', 5000, 32, 'sha256', () => {
  console.log('hash');
  clearTimeout(timer);
});
