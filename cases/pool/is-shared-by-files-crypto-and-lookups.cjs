// claim: Files, hashes, random bytes and name lookups all share one pool and its order.
// rules: POOL-1
// needs: fs, crypto, dns
// tier: quirk
// env: UV_THREADPOOL_SIZE=1
const crypto = require('crypto');
const dns = require('dns');
const fs = require('fs');

dns.lookup('localhost', 4, () => console.log('lookup'));
crypto.randomBytes(8, () => console.log('random bytes'));
fs.stat('.', () => console.log('stat'));
crypto.pbkdf2('password', 'salt', 1, 8, 'sha256', () => console.log('hash'));
