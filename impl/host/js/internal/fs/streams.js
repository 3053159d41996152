// fs.ReadStream and fs.WriteStream.

const { outOfRange } = require('internal/errors');
const { fdOf, optionsOf, pathOf } = require('internal/fs/arguments');
const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { validateInteger } = require('internal/validators');
const fs = require('fs');
const { Readable, Writable } = require('internal/stream/classes');
const { kLife } = require('internal/stream/lifecycle');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const kFile = Symbol('file');

// The callback forms that a stream needs, over a FileHandle.
function callsOn(handle) {
  const release = handle[require('internal/fs/file_handle').kHold]();
  const transfer =
    (name, count) =>
    (_fd, ...args) => {
      const callback = args.pop();
      handle[name](...args).then((result) => callback(null, result[count]), callback);
    };
  return {
    read: transfer('read', 'bytesRead'),
    write: transfer('write', 'bytesWritten'),
    fsync: (_fd, callback) => handle.sync().then(() => callback(), callback),
    close(_fd, callback) {
      release();
      handle.close().then(() => callback(), callback);
    },
  };
}

// A stream's file. It is never closed while a pool thread uses it.
class StreamFile {
  #busy = false;
  #heldClose = null;

  constructor(stream, path, options, usualFlags) {
    const { fd = null, start } = options;
    this.stream = stream;
    this.calls = options.fs ?? fs;
    this.flush = options.flush;
    stream.fd = fd;
    if (fd === null) {
      pathOf(path);
      Object.assign(stream, {
        path,
        flags: options.flags ?? usualFlags,
        mode: options.mode ?? 0o666,
      });
    } else if (typeof fd === 'object') {
      stream.fd = fdOf(fd.fd);
      this.calls = callsOn(fd);
      fd.on('close', () => stream.close());
    } else {
      fdOf(fd);
    }
    if (start !== undefined) validateInteger(start, 'start', 0);
    stream.start = stream.pos = start;
  }

  open(callback) {
    const { stream } = this;
    if (stream.fd !== null) return callback();
    this.calls.open(stream.path, stream.flags, stream.mode, (error, fd) => {
      if (error) return callback(error);
      stream.fd = fd;
      callback();
      stream.emit('open', fd);
      stream.emit('ready');
    });
  }

  // One read or write. `onDone` runs before a close that was waiting for it.
  transfer(name, bytes, onDone) {
    const { stream } = this;
    this.#busy = true;
    this.calls[name](stream.fd, bytes, 0, bytes.length, stream.pos, (error, count) => {
      this.#busy = false;
      if (!error && stream.pos !== undefined) stream.pos += count;
      const held = this.#heldClose;
      this.#heldClose = null;
      const failure = onDone(error, count);
      held?.(failure);
    });
  }

  close(cause, callback) {
    const { stream, calls } = this;
    if (this.#busy) {
      this.#heldClose = (error) => this.close(cause || error, callback);
      return;
    }
    if (!stream.fd) return callback(cause);
    const closeNow = (flushError) => {
      calls.close(stream.fd, (error) => callback(error || cause || flushError));
      stream.fd = null;
    };
    if (this.flush) calls.fsync(stream.fd, closeNow);
    else closeNow();
  }
}

const fileMembers = {
  _construct(callback) {
    this[kFile].open(callback);
  },
  _destroy(error, callback) {
    this[kFile].close(error, callback);
  },
  get pending() {
    return this.fd === null;
  },
  get autoClose() {
    return this[kLife].autoDestroy;
  },
  set autoClose(value) {
    this[kLife].autoDestroy = value;
  },
};

function ReadStream(path, given) {
  if (!(this instanceof ReadStream)) return new ReadStream(path, given);
  const options = optionsOf(given);
  const { end = Infinity, start, highWaterMark = 65536, autoClose = true } = options;
  this[kFile] = new StreamFile(this, path, options, 'r');
  if (end !== Infinity) validateInteger(end, 'end', 0);
  if (start > end) throw outOfRange('start', `<= "end" (here: ${end})`, start);
  this.end = end;
  this.bytesRead = 0;
  Readable.call(this, { ...options, highWaterMark, autoDestroy: autoClose });
}

inherit(ReadStream, Readable, fileMembers, {
  _read(wanted) {
    const size = Math.min(wanted, this.end - (this.pos ?? this.bytesRead) + 1);
    if (size <= 0) return void this.push(null);
    const block = Buffer.alloc(size);
    this[kFile].transfer('read', block, (error, count) => {
      if (this.destroyed) return error;
      if (error) return void this[kLife].fail(error);
      this.bytesRead += count;
      if (count === 0) this.push(null);
      else this.push(count === size ? block : Buffer.from(block.subarray(0, count)));
    });
  },
  close(callback) {
    if (typeof callback === 'function') require('stream').finished(this, callback);
    this.destroy();
  },
});

function WriteStream(path, given) {
  if (!(this instanceof WriteStream)) return new WriteStream(path, given);
  const options = optionsOf(given);
  this[kFile] = new StreamFile(this, path, options, 'w');
  this.bytesWritten = 0;
  Writable.call(this, { ...options, decodeStrings: true, autoDestroy: options.autoClose ?? true });
  if (options.encoding) this.setDefaultEncoding(options.encoding);
}

function writeAll(stream, bytes, call, callback) {
  stream[kFile].transfer('write', bytes, (error, count) => {
    const failure = error || (stream.destroyed ? ioError('ERR_STREAM_DESTROYED', call) : null);
    if (!failure) stream.bytesWritten += count;
    if (failure || count === bytes.length) callback(failure);
    else writeAll(stream, bytes.subarray(count), call, callback);
    return failure;
  });
}

inherit(WriteStream, Writable, fileMembers, {
  _write(chunk, _encoding, callback) {
    writeAll(this, chunk, 'write', callback);
  },
  _writev(entries, callback) {
    writeAll(this, Buffer.concat(entries.map((entry) => entry.chunk)), 'writev', callback);
  },
  close(callback) {
    if (callback && this.closed) return process.nextTick(callback);
    if (callback) this.on('close', callback);
    if (!this.autoClose) this.on('finish', () => this.destroy());
    this.end();
  },
  destroySoon: Writable.prototype.end,
});
declareUnsupported(ReadStream.prototype, 'fs.ReadStream', 'open');
declareUnsupported(WriteStream.prototype, 'fs.WriteStream', 'open');
declareUnsupportedValues(WriteStream.prototype, 'fs.WriteStream', 'flush');

module.exports = { ReadStream, WriteStream };
