// Decodes a stream of bytes without splitting a character between two chunks.

const { asBuffer, encodingName } = require('internal/buffer/index');
const { invalidArgType } = require('internal/errors');
const { mixIn } = require('internal/inherit');
const { ioError } = require('internal/io_errors');

const kHeld = Symbol('held bytes');

function unfinishedUtf8(bytes) {
  for (let count = 1; count <= Math.min(3, bytes.length); count++) {
    const leadingOnes = Math.clz32(~(bytes[bytes.length - count] << 24));
    if (leadingOnes !== 1) return leadingOnes > count && leadingOnes <= 4 ? count : 0;
  }
  return 0;
}

function unfinishedUtf16(bytes) {
  const odd = bytes.length % 2;
  return (bytes[bytes.length - odd - 1] & 0xfc) === 0xd8 ? odd + 2 : odd;
}

// How many of the last bytes need more to follow.
const unfinished = {
  utf8: unfinishedUtf8,
  utf16le: unfinishedUtf16,
  base64: (bytes) => bytes.length % 3,
  base64url: (bytes) => bytes.length % 3,
};

function StringDecoder(encoding) {
  this.encoding = encodingName(encoding || 'utf8');
  if (!this.encoding) throw ioError('ERR_UNKNOWN_ENCODING', encoding);
  this[kHeld] = Buffer.alloc(0);
}

mixIn(StringDecoder.prototype, {
  write(chunk) {
    if (typeof chunk === 'string') return chunk;
    if (!ArrayBuffer.isView(chunk)) {
      throw invalidArgType('buf', ['Buffer', 'TypedArray', 'DataView'], chunk);
    }
    const fresh = asBuffer(chunk);
    const bytes = this[kHeld].length > 0 ? Buffer.concat([this[kHeld], fresh]) : fresh;
    const whole = bytes.length - (unfinished[this.encoding]?.(bytes) ?? 0);
    this[kHeld] = Buffer.from(bytes.subarray(whole));
    return bytes.toString(this.encoding, 0, whole);
  },
  end(chunk) {
    const text =
      (chunk === undefined ? '' : this.write(chunk)) + this[kHeld].toString(this.encoding);
    this[kHeld] = Buffer.alloc(0);
    return text;
  },
});

module.exports = { StringDecoder };
