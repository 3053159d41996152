const zlib = require('node:zlib');

const gzip = require('node:util').promisify(zlib.gzip);
const numbers = Array.from({ length: settings.size }, (_, index) => index * index);
const text = Buffer.from(JSON.stringify(numbers).slice(0, settings.size));
const expected = zlib.gzipSync(text);

repeat(async () => check((await gzip(text)).length === expected.length, 'the result is wrong'));
