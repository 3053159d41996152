// claim: A pool size of 0 gives one thread: work is done, and in order.
// rules: POOL-1
// needs: fs, crypto
// tier: quirk
// env: UV_THREADPOOL_SIZE=0
const crypto = require('crypto');
const fs = require('fs');

crypto.pbkdf2('password', 'salt', 5000, 32, 'sha256', () => console.log('hash'));
fs.stat('.', () => console.log('stat'));
