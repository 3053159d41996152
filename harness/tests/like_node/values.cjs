// Buffer, StringDecoder, path and the pure calls of the other modules, on seeded random input.
const crypto = require('node:crypto');
const http = require('node:http');
const net = require('node:net');
const path = require('node:path');
const { StringDecoder } = require('node:string_decoder');
const zlib = require('node:zlib');

let seed = 1;
function below(limit) {
  seed = (Math.imul(seed, 1103515245) + 12345) >>> 0;
  return Math.floor((seed / 2 ** 32) * limit);
}
const some = (parts, most) =>
  Array.from({ length: below(most + 1) }, () => parts[below(parts.length)]);

function show(call) {
  try {
    console.log(
      JSON.stringify(call(), (_key, value) => (typeof value === 'bigint' ? `${value}` : value)),
    );
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const encodings = ['utf8', 'latin1', 'ascii', 'utf16le', 'hex', 'base64', 'base64url'];
const awkwardBytes = [
  0, 65, 0x80, 0x9f, 0xa0, 0xbf, 0xc0, 0xc3, 0xd8, 0xe0, 0xe2, 0xed, 0xf0, 0xf4, 0xff,
];
for (let round = 0; round < 150; round++) {
  const bytes = Buffer.from(some(awkwardBytes, 9));
  const text = some(['a', 'F', '0', '7', 'é', '€', '😀', '\ud800'], 8).join('');
  const cut = below(bytes.length + 1);
  show(() => encodings.map((encoding) => bytes.toString(encoding)));
  show(() => encodings.slice(0, 4).map((encoding) => Buffer.from(text, encoding).toString('hex')));
  for (const encoding of encodings) {
    const decoder = new StringDecoder(encoding);
    const decoded = decoder.write(bytes.subarray(0, cut)) + decoder.end(bytes.subarray(cut));
    show(() => [decoded, Buffer.from(decoded, encoding).length]);
  }
  show(() => [bytes.indexOf(0x80, below(9) - 4), bytes.lastIndexOf('A', below(9) - 4)]);
  show(() => [Buffer.alloc(7).write(text, below(7)), Buffer.alloc(9, text).toString('hex')]);
  show(() => bytes.readInt32LE(below(4)));
  show(() => Buffer.concat([bytes, bytes], below(20)).compare(bytes));
}

for (let round = 0; round < 300; round++) {
  const [one, other] = [0, 1].map(() => some(['/', '/', 'a', 'b.c', '.', '..'], 6).join(''));
  const results = ['normalize', 'dirname', 'basename', 'extname'].map((name) => path[name](one));
  show(() => [one, other, results, path.join(one, other), path.resolve('/r', one, other)]);
  show(() => path.relative(`/${one}`, `/${other}`));
}

const sample = Buffer.from('loop '.repeat(20000));
const calls = [
  () => console.log(Buffer.alloc(52, 'ab'), Buffer.alloc(0), { nested: Buffer.from('a') }),
  () => [
    Buffer.from('aGk=aGk', 'base64'),
    Buffer.from('6g1', 'hex'),
    Buffer.from('a G\nk', 'base64'),
  ],
  () => [Buffer.byteLength('€'), Buffer.isBuffer(sample.slice(1)), sample instanceof Uint8Array],
  () => Buffer.from(5),
  () => Buffer.alloc(-1),
  () => Buffer.concat(['a']),
  () => Buffer.from('a', 'nonsense'),
  () => Buffer.alloc(2).writeUInt8(256),
  () => Buffer.alloc(8, 255).readBigUInt64BE(),
  () => ['/home/a.tar.gz', '.hidden', 'a/b/', '/'].map(path.parse),
  () => path.format({ dir: 'a', name: 'b', ext: 'c' }),
  () => path.join('a', 1),
  () => ['::1', '1.2.3.4', '01.2.3.4', 'fe80::1%lo', '', 'localhost'].map(net.isIP),
  () => net.connect(70000),
  () => net.connect({}),
  () => net.createServer().listen({}),
  () => crypto.pbkdf2Sync('password', 'salt', 3, 20, 'sha256').toString('hex'),
  () => crypto.pbkdf2Sync('', '', 1, 4, 'sha1').toString('hex'),
  () => crypto.pbkdf2Sync('a', 'b', 0, 1, 'sha1'),
  () => crypto.pbkdf2Sync('a', 'b', 1, 1, 'nonsense'),
  () => crypto.randomBytes(16).equals(crypto.randomBytes(16)),
  () => crypto.randomBytes(-1),
  () => zlib.unzipSync(zlib.deflateSync(sample)).equals(sample),
  () => zlib.inflateRawSync(zlib.deflateRawSync(sample)).equals(sample),
  () => zlib.gunzipSync(Buffer.concat([zlib.gzipSync('one'), zlib.gzipSync('two')])).toString(),
  () => zlib.gunzipSync(zlib.gzipSync(sample).subarray(0, 30)),
  () => zlib.inflateSync('not compressed'),
  () => zlib.gunzipSync(zlib.gzipSync(sample), { maxOutputLength: 10 }),
  () => zlib.gzipSync('a', { level: 10 }),
  () => [http.METHODS, http.STATUS_CODES],
  () => http.validateHeaderName('a b'),
  () => http.validateHeaderValue('a', 'b\r\nc: d'),
];
for (const call of calls) show(call);
