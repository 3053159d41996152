const { Bytes, bytesOf, decode, encode, encodingName } = require('internal/buffer/bytes');
const { invalidArgType, invalidArgValue, outOfRange } = require('internal/errors');
const { mixIn } = require('internal/inherit');
const { customInspect, defineFromModule } = require('internal/properties');
const {
  declareUnsupported,
  declareUnsupportedValues,
  refuseOtherConstants,
} = require('internal/unsupported');
const {
  validateArray,
  validateInteger,
  validateNumber,
  validateString,
} = require('internal/validators');

const native = binding('bytes');
const kMaxLength = 2 ** 31 - 1;

function Buffer(value, encodingOrOffset, length) {
  if (typeof value === 'number') return Buffer.alloc(value);
  return Buffer.from(value, encodingOrOffset, length);
}
Buffer.prototype = Bytes.prototype;
Object.setPrototypeOf(Buffer, Uint8Array);

function validateBytes(value, name) {
  if (!(value instanceof Uint8Array)) throw invalidArgType(name, ['Buffer', 'Uint8Array'], value);
}

const isArrayBuffer = (value) => value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;

function fromObject(value, encodingOrOffset, length) {
  if (isArrayBuffer(value)) return new Bytes(value, encodingOrOffset, length);
  if (ArrayBuffer.isView(value) || Array.isArray(value)) return new Bytes(value);
  const primitive = value.valueOf?.();
  if (typeof primitive === 'string') return encode(primitive, encodingOrOffset);
  if (value.length !== undefined) return new Bytes(Array.from(value));
  if (value.type === 'Buffer' && Array.isArray(value.data)) return new Bytes(value.data);
}

function allocUnsafe(size) {
  validateNumber(size, 'size', 0, Number.MAX_SAFE_INTEGER);
  return new Bytes(size);
}

mixIn(Buffer, {
  poolSize: 8192,
  [Symbol.species]: Bytes,
  allocUnsafe,
  allocUnsafeSlow: allocUnsafe,
  alloc: (size, fill, encoding) =>
    fill && size > 0 ? allocUnsafe(size).fill(fill, encoding) : allocUnsafe(size),
  from(value, encodingOrOffset, length) {
    if (typeof value === 'string') {
      return encode(value, typeof encodingOrOffset === 'string' ? encodingOrOffset : 'utf8');
    }
    const made = value && typeof value === 'object' && fromObject(value, encodingOrOffset, length);
    if (made) return made;
    const expected = ['string', 'Buffer', 'ArrayBuffer', 'Array', 'Array-like Object'];
    throw invalidArgType('first argument', expected, value);
  },
  of: (...bytes) => new Bytes(bytes),
  isBuffer: (value) => value instanceof Bytes,
  isEncoding: (encoding) => typeof encoding === 'string' && encodingName(encoding) !== undefined,
  byteLength(value, encoding) {
    if (typeof value === 'string') return encode(value, encodingName(encoding)).length;
    if (ArrayBuffer.isView(value) || isArrayBuffer(value)) return value.byteLength;
    throw invalidArgType('string', ['string', 'Buffer', 'ArrayBuffer'], value);
  },
  compare(first, second) {
    validateBytes(first, 'buf1');
    validateBytes(second, 'buf2');
    return native.compare(first, second);
  },
  concat(list, length) {
    validateArray(list, 'list');
    let total = 0;
    for (const [index, part] of list.entries()) {
      validateBytes(part, `list[${index}]`);
      total += part.length;
    }
    const whole = allocUnsafe(list.length === 0 ? 0 : (length ?? total));
    let at = 0;
    for (const part of list) at += Bytes.prototype.copy.call(part, whole, at);
    return whole;
  },
});

function search(buffer, value, offsetOrEncoding, givenEncoding, backwards) {
  const named = typeof offsetOrEncoding === 'string';
  let needle = value;
  if (typeof value === 'number') needle = Uint8Array.of(value);
  else if (typeof value === 'string')
    needle = encode(value, named ? offsetOrEncoding : givenEncoding);
  else if (!(value instanceof Uint8Array)) {
    throw invalidArgType('value', ['number', 'string', 'Buffer', 'Uint8Array'], value);
  }
  let from = named ? Number.NaN : Math.trunc(offsetOrEncoding);
  if (Number.isNaN(from)) from = backwards ? buffer.length : 0;
  if (from < 0) from += buffer.length;
  if (from < 0 && backwards) return -1;
  return native.find(buffer, needle, Math.min(Math.max(from, 0), buffer.length), backwards);
}

// The (offset, end or length, encoding) of fill() and write(), where the numbers may be left out.
function numbersThenEncoding(rest) {
  const at = rest.findIndex((argument) => typeof argument === 'string');
  return at === -1 ? [undefined, ...rest] : [rest[at], ...rest.slice(0, at)];
}

mixIn(Buffer.prototype, {
  ...require('internal/buffer/numbers').numberMethods,
  toString(encoding, start, end) {
    return decode(this.subarray(Math.max(start ?? 0, 0), end < 0 ? 0 : end), encoding);
  },
  toJSON() {
    return { type: 'Buffer', data: Array.from(this) };
  },
  slice(start, end) {
    return this.subarray(start, end);
  },
  equals(other) {
    validateBytes(other, 'otherBuffer');
    return native.compare(this, other) === 0;
  },
  compare(target, targetStart, targetEnd, sourceStart, sourceEnd) {
    validateBytes(target, 'target');
    const source = this.subarray(sourceStart, sourceEnd);
    return native.compare(source, target.subarray(targetStart, targetEnd));
  },
  copy(target, targetStart = 0, sourceStart = 0, sourceEnd = this.length) {
    validateBytes(target, 'target');
    if (targetStart < 0) throw outOfRange('targetStart', '>= 0', targetStart);
    validateNumber(sourceStart, 'sourceStart', 0, this.length);
    const count = Math.min(
      Math.min(sourceEnd, this.length) - sourceStart,
      target.length - targetStart,
    );
    if (count <= 0) return 0;
    target.set(
      count === this.length ? this : this.subarray(sourceStart, sourceStart + count),
      targetStart,
    );
    return count;
  },
  indexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, false);
  },
  lastIndexOf(value, offset, encoding) {
    return search(this, value, offset, encoding, true);
  },
  includes(value, offset, encoding) {
    return search(this, value, offset, encoding, false) !== -1;
  },
  fill(value, ...rest) {
    const [encoding, offset = 0, end = this.length] = numbersThenEncoding(rest);
    validateInteger(offset, 'offset', 0);
    validateInteger(end, 'end', 0, this.length);
    const isPattern = value && (typeof value === 'string' || ArrayBuffer.isView(value));
    if (!isPattern) return Uint8Array.prototype.fill.call(this, value, offset, end);
    const pattern = bytesOf(value, 'value', encoding);
    if (pattern.length === 0) throw invalidArgValue('value', value);
    const range = this.subarray(offset, end);
    for (let done = pattern.copy(range); done < range.length; done *= 2) {
      range.copyWithin(done, 0, done);
    }
    return this;
  },
  write(text, ...rest) {
    const [encoding, offset = 0, length = this.length] = numbersThenEncoding(rest);
    validateString(text, 'argument');
    validateInteger(offset, 'offset', 0, this.length);
    validateInteger(length, 'length', 0, this.length);
    const bytes = encode(text, encoding);
    const name = encodingName(encoding ?? 'utf8');
    let count = Math.min(bytes.length, length, this.length - offset);
    // No character is written in part.
    if (name === 'utf16le') count &= ~1;
    while (name === 'utf8' && bytes[count] >> 6 === 2) count--;
    return bytes.copy(this, offset, 0, count);
  },
  [customInspect]() {
    const shown = this.toString('hex', 0, 50).replace(/..(?!$)/g, '$& ');
    const more = this.length - 50;
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? 's' : ''}` : ''}>`;
  },
});
Object.defineProperty(Buffer.prototype, 'constructor', { value: Buffer });
declareUnsupported(Buffer, 'Buffer', 'copyBytesFrom');
declareUnsupported(
  Buffer.prototype,
  'buffer',
  `asciiSlice asciiWrite base64Slice base64Write base64urlSlice base64urlWrite hexSlice hexWrite
   inspect latin1Slice latin1Write readIntBE readIntLE readUIntBE readUIntLE readUintBE
   readUintLE swap16 swap32 swap64 ucs2Slice ucs2Write utf8Slice utf8Write writeIntBE writeIntLE
   writeUIntBE writeUIntLE writeUintBE writeUintLE`,
);

Object.assign(exports, { Buffer, kMaxLength, constants: { MAX_LENGTH: kMaxLength } });
defineFromModule(exports, 'internal/web/encoding', ['atob', 'btoa']);
declareUnsupported(
  exports,
  'buffer',
  'Blob File SlowBuffer isAscii isUtf8 resolveObjectURL transcode',
);
declareUnsupportedValues(exports, 'buffer', 'INSPECT_MAX_BYTES kStringMaxLength');
refuseOtherConstants(exports.constants, 'buffer.constants');
