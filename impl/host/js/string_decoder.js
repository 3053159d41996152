// Decodes a stream of bytes without splitting a character between two chunks.

const { asBuffer, encodingName } = require('internal/buffer/index');
const { unfinished } = require('internal/buffer/unfinished');
const { invalidArgType } = require('internal/errors');
const { mixIn } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const kHeld = Symbol('held bytes');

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
declareUnsupported(StringDecoder.prototype, 'decoder', 'text');
declareUnsupportedValues(StringDecoder.prototype, 'decoder', 'lastChar lastNeed lastTotal');

module.exports = { StringDecoder };
