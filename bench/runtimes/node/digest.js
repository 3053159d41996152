const { createHash, webcrypto } = require('node:crypto');

const data = Buffer.alloc(settings.size, 'x');
const expected = createHash('sha256').update(data).digest();

repeat(async () => {
  const digest = await webcrypto.subtle.digest('SHA-256', data);
  check(expected.equals(new Uint8Array(digest)), 'the digest is wrong');
});
