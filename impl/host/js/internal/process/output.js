// process.stdout and process.stderr. They write at once, as Node's do on a file.

const EventEmitter = require('events');
const { invalidArgType, nodeError } = require('internal/errors');

const native = binding('process');

function toData(chunk, encoding) {
  if (chunk === null)
    throw nodeError(TypeError, 'ERR_STREAM_NULL_VALUES', 'May not write null values to stream');
  if (typeof chunk === 'string')
    return encoding ? require('buffer').Buffer.from(chunk, encoding) : chunk;
  if (ArrayBuffer.isView(chunk))
    return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  throw invalidArgType('chunk', ['string', 'Buffer', 'TypedArray', 'DataView'], chunk);
}

class SyncWriteStream extends EventEmitter {
  // Writes in a row with the same callback share one tick (NET-5).
  #lastBatch = null;

  constructor(fd) {
    super();
    this.fd = fd;
    this._isStdio = true;
    this.writable = true;
    if (native.isTerminal(fd)) this.isTTY = true;
  }

  write(chunk, encoding, callback) {
    if (typeof encoding === 'function')
      return SyncWriteStream.prototype.write.call(this, chunk, undefined, encoding);
    const status = native.write(this.fd, toData(chunk, encoding));
    if (status !== 0) {
      this.#fail(status, callback);
    } else if (typeof callback === 'function') {
      this.#callBack(callback);
    }
    return status === 0;
  }

  end(...args) {
    const callback = typeof args.at(-1) === 'function' ? args.pop() : undefined;
    if (args[0] !== undefined && args[0] !== null) this.write(...args);
    process.nextTick(() => {
      callback?.(null);
      this.emit('finish');
    });
    return this;
  }

  #callBack(callback) {
    if (this.#lastBatch?.callback === callback) {
      this.#lastBatch.count++;
      return;
    }
    const batch = { callback, count: 1 };
    this.#lastBatch = batch;
    if (callback === ignoreErrors) return;
    process.nextTick(() => {
      this.#lastBatch = null;
      while (batch.count-- > 0) callback(null);
    });
  }

  #fail(status, callback) {
    if (callback === ignoreErrors) return;
    const error = require('internal/system_errors').errnoError(status, 'write');
    process.nextTick(() => {
      callback?.(error);
      process.nextTick(() => this.emit('error', error));
    });
  }
}
require('internal/errors').declareUnsupported(
  SyncWriteStream.prototype,
  'process.stdout',
  'cork destroy setDefaultEncoding uncork',
);

// The callback of the console's writes. Nothing could tell that its tick ran, so it gets none.
function ignoreErrors() {}

module.exports = {
  _rawDebug: (...args) => {
    native.write(2, `${require('internal/format').format(...args)}\n`);
  },
  ignoreErrors,
  streamFor: (fd) => new SyncWriteStream(fd),
};
