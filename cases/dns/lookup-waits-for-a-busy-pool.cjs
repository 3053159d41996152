// claim: A name lookup needs a pool thread, so it waits for a hash on the only one.
// rules: DNS-1
// needs: crypto, dns
// tier: stable
// env: UV_THREADPOOL_SIZE=1
const crypto = require('crypto');
const dns = require('dns');

crypto.pbkdf2('password', 'salt', 5000, 32, 'sha256', () => console.log('hash'));
dns.lookup('localhost', 4, () => console.log('lookup'));
