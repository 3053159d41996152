// The class behind Buffer, and the encodings between it and strings. The class gets its methods from
// `buffer`, so other modules take these helpers from internal/buffer/index.

const { invalidArgType } = require('internal/errors');
const { ioError } = require('internal/io_errors');

const native = binding('bytes');

class Bytes extends Uint8Array {}

// A Buffer over the same memory as any view.
const asBuffer = (view) =>
  view instanceof Bytes ? view : new Bytes(view.buffer, view.byteOffset, view.byteLength);

function fromCodeUnits(units) {
  const parts = [];
  for (let at = 0; at < units.length; at += 8192) {
    parts.push(String.fromCharCode.apply(null, units.subarray(at, at + 8192)));
  }
  return parts.join('');
}

const evenCopy = (bytes) => new Uint8Array(bytes.subarray(0, bytes.length & ~1)).buffer;
const encodeLatin1 = (text) => native.encodeUnits(text, 1);
const encodeBase64 = (text) => native.fromDigits(text, 6);

const codecs = {
  __proto__: null,
  utf8: { encode: native.encodeUtf8, decode: native.decodeUtf8 },
  latin1: { encode: encodeLatin1, decode: fromCodeUnits },
  ascii: {
    encode: encodeLatin1,
    decode: (bytes) => fromCodeUnits(bytes.map((byte) => byte & 127)),
  },
  utf16le: {
    encode: (text) => native.encodeUnits(text, 2),
    decode: (bytes) => fromCodeUnits(new Uint16Array(evenCopy(bytes))),
  },
  hex: {
    encode: (text) => native.fromDigits(text, 4),
    decode: (bytes) => native.toDigits(bytes, 4),
  },
  base64: {
    encode: encodeBase64,
    decode: (bytes) => native.toDigits(bytes, 6).padEnd(Math.ceil(bytes.length / 3) * 4, '='),
  },
  base64url: {
    encode: encodeBase64,
    decode: (bytes) => native.toDigits(bytes, 6).replaceAll('+', '-').replaceAll('/', '_'),
  },
};

const aliases = {
  __proto__: null,
  'utf-8': 'utf8',
  binary: 'latin1',
  ucs2: 'utf16le',
  'ucs-2': 'utf16le',
  'utf-16le': 'utf16le',
};

// The usual name of an encoding, or undefined.
function encodingName(encoding) {
  const name = `${encoding}`.toLowerCase();
  return name in codecs ? name : aliases[name];
}

function codecFor(encoding = 'utf8') {
  const codec = codecs[encoding] ?? codecs[encodingName(encoding)];
  if (!codec) throw ioError('ERR_UNKNOWN_ENCODING', encoding);
  return codec;
}

const encode = (text, encoding) => asBuffer(codecFor(encoding || 'utf8').encode(text));
const decode = (bytes, encoding) => codecFor(encoding).decode(bytes);

// The bytes of a string or a view, for the APIs that take either.
function bytesOf(data, name, encoding) {
  if (typeof data === 'string') return encode(data, encoding);
  if (ArrayBuffer.isView(data)) return asBuffer(data);
  throw invalidArgType(name, ['string', 'Buffer', 'TypedArray', 'DataView'], data);
}

module.exports = { Bytes, asBuffer, bytesOf, decode, encode, encodingName };
