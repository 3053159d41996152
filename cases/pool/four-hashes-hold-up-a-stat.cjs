// claim: With four hashes on the four threads, a stat cannot end before the first of them.
// rules: POOL-1
// needs: fs, crypto
// tier: quirk
const crypto = require('crypto');
const fs = require('fs');

let hashes = 0;
for (let i = 0; i < 4; i++) crypto.pbkdf2('password', 'salt', 5000, 32, 'sha256', () => hashes++);
fs.stat('.', () => console.log(hashes > 0 ? 'a hash came first' : 'the stat came first'));
