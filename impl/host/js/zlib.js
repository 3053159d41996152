// One-shot compression. As in Node, a call makes one trip to the pool for its input, one to finish,
// and one more whenever a block of output fills.

const { bytesOf } = require('internal/buffer/index');
const { outOfRange, unsupported } = require('internal/errors');
const { errorWith, ioError } = require('internal/io_errors');
const {
  declareUnsupported,
  declareUnsupportedValues,
  refuseOtherConstants,
} = require('internal/unsupported');
const { validateFunction, validateNumber } = require('internal/validators');

const native = binding('zlib');

const constants = {
  Z_NO_FLUSH: 0,
  Z_SYNC_FLUSH: 2,
  Z_FINISH: 4,
  Z_NO_COMPRESSION: 0,
  Z_BEST_SPEED: 1,
  Z_BEST_COMPRESSION: 9,
  Z_DEFAULT_COMPRESSION: -1,
  Z_DEFAULT_STRATEGY: 0,
  Z_DEFAULT_CHUNK: 16384,
};
const failureCodes = {
  2: 'Z_NEED_DICT',
  '-2': 'Z_STREAM_ERROR',
  '-3': 'Z_DATA_ERROR',
  '-4': 'Z_MEM_ERROR',
  '-5': 'Z_BUF_ERROR',
};
const [Z_OK, Z_STREAM_END, Z_BUF_ERROR] = [0, 1, -5];

// Whether each compresses, and how it tells zlib its framing through the window size.
const formats = {
  deflate: [true, (bits) => bits],
  deflateRaw: [true, (bits) => -Math.max(bits, 9)],
  gzip: [true, (bits) => bits + 16],
  inflate: [false, (bits) => bits],
  inflateRaw: [false, (bits) => -bits],
  gunzip: [false, (bits) => bits + 16],
  unzip: [false, (bits) => bits + 32],
};

class Conversion {
  #blocks = [];
  #size = 0;
  #block;
  #used = 0;

  constructor(format, data, given) {
    const options = given ?? {};
    for (const name of ['dictionary', 'flush', 'info']) {
      if (options[name]) throw unsupported(`The ${name} option of zlib`);
    }
    const setting = (name, usual, min, max) => {
      const value = options[name] ?? usual;
      validateNumber(value, `options.${name}`);
      if (value >= min && value <= (max ?? value)) return value;
      throw outOfRange(`options.${name}`, `>= ${min}${max ? ` and <= ${max}` : ''}`, value);
    };
    const [compresses, framed] = formats[format];
    this.input = data instanceof ArrayBuffer ? Buffer.from(data) : bytesOf(data, 'buffer');
    this.finishFlush = setting('finishFlush', constants.Z_FINISH, 0, 5);
    this.limit = setting('maxOutputLength', 2 ** 31 - 1, 1);
    this.#block = Buffer.alloc(setting('chunkSize', constants.Z_DEFAULT_CHUNK, 64));
    this.codec = native.open(
      compresses,
      framed(setting('windowBits', 15, 8, 15)),
      setting('level', -1, -1, 9),
      setting('memLevel', 8, 1, 9),
      setting('strategy', 0, 0, 4),
    );
  }

  step(flush, onDone) {
    return this.codec.step(this.input, this.#block.subarray(this.#used), flush, onDone);
  }

  // Takes in the result of a step, and returns whether the same step must run again.
  absorb([status, inputLeft, roomLeft], flush) {
    const stalled = status === Z_OK || status === Z_BUF_ERROR;
    if (stalled ? flush === constants.Z_FINISH && roomLeft > 0 : status !== Z_STREAM_END) {
      const errno = stalled ? Z_BUF_ERROR : status;
      const message = stalled
        ? 'unexpected end of file'
        : this.codec.message() || 'Missing dictionary';
      throw errorWith(message, { errno, code: failureCodes[errno] });
    }
    const end = this.#block.length - roomLeft;
    this.#blocks.push(this.#block.subarray(this.#used, end));
    this.#size += end - this.#used;
    if (this.#size > this.limit) throw ioError('ERR_BUFFER_TOO_LARGE', this.limit);
    this.input = this.input.subarray(this.input.length - inputLeft);
    this.#used = roomLeft === 0 ? 0 : end;
    if (roomLeft === 0) this.#block = Buffer.alloc(end);
    return roomLeft === 0;
  }

  get output() {
    return Buffer.concat(this.#blocks);
  }
}

function convertSync(conversion) {
  const flush = conversion.finishFlush;
  while (conversion.absorb(conversion.step(flush), flush));
  return conversion.output;
}

function convert(conversion, callback, finishing = false) {
  const flush = finishing ? conversion.finishFlush : constants.Z_NO_FLUSH;
  conversion.step(flush, (result) => {
    let again;
    try {
      again = conversion.absorb(result, flush);
    } catch (error) {
      return process.nextTick(callback, error);
    }
    // Input that follows the end of the compressed data is ignored, and saves the last trip.
    if (again) convert(conversion, callback, finishing);
    else if (!finishing && conversion.input.length === 0) convert(conversion, callback, true);
    else process.nextTick(callback, null, conversion.output);
  });
}

for (const format of Object.keys(formats)) {
  exports[`${format}Sync`] = (data, options) => convertSync(new Conversion(format, data, options));
  exports[format] = (data, ...rest) => {
    const [options, callback] = typeof rest[0] === 'function' ? [{}, rest[0]] : rest;
    validateFunction(callback, 'callback');
    convert(new Conversion(format, data, options), callback);
  };
  const className = format[0].toUpperCase() + format.slice(1);
  declareUnsupported(exports, 'zlib', `${className} create${className}`);
}
exports.constants = constants;
declareUnsupported(
  exports,
  'zlib',
  `BrotliCompress BrotliDecompress ZstdCompress ZstdDecompress brotliCompress brotliCompressSync
   brotliDecompress brotliDecompressSync crc32 createBrotliCompress createBrotliDecompress
   createZstdCompress createZstdDecompress zstdCompress zstdCompressSync zstdDecompress
   zstdDecompressSync`,
);
declareUnsupportedValues(exports, 'zlib', 'codes');
refuseOtherConstants(exports, 'zlib');
refuseOtherConstants(constants, 'zlib.constants');
