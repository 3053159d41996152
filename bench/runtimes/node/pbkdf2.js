const crypto = require('node:crypto');

const pbkdf2 = require('node:util').promisify(crypto.pbkdf2);
const inputs = ['password', 'salt', settings.size, 32, 'sha256'];
const expected = crypto.pbkdf2Sync(...inputs);

repeat(async () => check(expected.equals(await pbkdf2(...inputs)), 'the key is wrong'));
