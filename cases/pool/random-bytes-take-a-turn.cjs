// claim: randomBytes with a callback goes through the pool, so it cannot call back in the turn of a pool result.
// rules: POOL-4
// needs: immediates, fs, crypto
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const crypto = require('crypto');
const fs = require('fs');

// The pool has one thread, so all earlier work is done once this folder exists.
function finishPoolWork() {
  fs.mkdir('marker', () => {});
  while (!fs.existsSync('marker'));
  fs.rmdirSync('marker');
}

fs.stat('.', () => {
  crypto.randomBytes(4, () => console.log('random bytes'));
  finishPoolWork();
  setImmediate(() => console.log('immediate'));
});
