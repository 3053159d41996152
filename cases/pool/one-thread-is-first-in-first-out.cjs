// claim: On one thread a quick stat waits for a slow hash that was queued before it.
// rules: POOL-1, RACE-9
// needs: fs, crypto
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const crypto = require('crypto');
const fs = require('fs');

crypto.pbkdf2('password', 'salt', 5000, 32, 'sha256', () => console.log('hash'));
fs.stat('.', () => console.log('stat'));
fs.access('missing', () => console.log('access'));
