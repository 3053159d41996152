// claim: The ticks of a pbkdf2 callback that throws run after the handler and before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, crypto
// tier: quirk
const crypto = require('crypto');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
crypto.pbkdf2('password', 'salt', 1, 8, 'sha256', () => {
  setImmediate(() => console.log('immediate'));
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
