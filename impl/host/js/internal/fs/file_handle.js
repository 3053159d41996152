// What fs.promises.open() gives. Closing it waits for the operations that are using it.

const { readArguments } = require('internal/fs/arguments');
const { PROMISED, runAsync, runPromise } = require('internal/fs/steps');
const { errorWith } = require('internal/io_errors');
const EventEmitter = require('events');
const calls = require('internal/fs/calls');
const wholeFiles = require('internal/fs/whole_files');
const { declareUnsupported } = require('internal/unsupported');

const kHold = Symbol('hold');

const isChunkSource = (data) =>
  typeof data === 'object' &&
  !ArrayBuffer.isView(data) &&
  Boolean(data?.[Symbol.asyncIterator] ?? data?.[Symbol.iterator]);

class FileHandle extends EventEmitter {
  #fd;
  #holders = 1;
  #closing = null;
  #onClosed;

  constructor(fd) {
    super();
    this.#fd = fd;
    this.close = this.close.bind(this);
  }

  get fd() {
    return this.#fd;
  }

  // Returns the function that lets go again.
  [kHold]() {
    this.#holders++;
    return () => this.#release();
  }

  #release() {
    if (--this.#holders > 0) return;
    const steps = calls.close(this.#fd);
    this.#fd = -1;
    runAsync(steps, 'close', this.#onClosed.resolve, this.#onClosed.reject);
  }

  close() {
    if (this.#fd === -1) return Promise.resolve();
    if (this.#closing) return this.#closing;
    this.#onClosed = Promise.withResolvers();
    this.#closing = this.#onClosed.promise;
    this.#release();
    this.emit('close');
    return this.#closing;
  }

  async [Symbol.asyncDispose]() {
    await this.close();
  }

  async #use(syscall, act) {
    if (this.#fd === -1) throw errorWith('file closed', { code: 'EBADF', syscall });
    const release = this[kHold]();
    try {
      return await act(this.#fd);
    } finally {
      release();
    }
  }

  // Argument errors reject as the failures of the call do, one microtask later.
  #call(syscall, operation, args, convert) {
    const start = (fd) =>
      new Promise((resolve, reject) => {
        const succeed = (result) => resolve(convert ? convert(result) : result);
        runAsync(operation(fd, ...args), 'promise', succeed, reject);
      });
    return this.#use(syscall, start);
  }

  chmod(mode) {
    return this.#call('fchmod', calls.fchmod, [mode]);
  }

  datasync() {
    return this.#call('fdatasync', calls.fdatasync, []);
  }

  sync() {
    return this.#call('fsync', calls.fsync, []);
  }

  stat(options) {
    return this.#call('fstat', calls.fstat, [options]);
  }

  truncate(length) {
    return this.#call('ftruncate', calls.ftruncate, [length]);
  }

  read(...given) {
    const args = readArguments(...given);
    const convert = (bytesRead) => ({ __proto__: null, bytesRead, buffer: args[0] });
    return this.#call('read', calls.read, args, convert);
  }

  write(buffer, ...rest) {
    const convert = (bytesWritten) => ({ __proto__: null, bytesWritten, buffer });
    if (buffer?.byteLength === 0) return this.#use('write', () => convert(0));
    return this.#call('write', calls.write, [buffer, ...rest], convert);
  }

  writev(buffers, position) {
    const convert = (bytesWritten) => ({ __proto__: null, bytesWritten, buffers });
    return this.#call('writev', calls.writev, [buffers, position], convert);
  }

  readFile(options) {
    return this.#call('readFile', wholeFiles.readFile, [options, PROMISED]);
  }

  writeFile(data, options) {
    return this.#use('writeFile', async (fd) => {
      const write = (chunk) => runPromise(wholeFiles.writeFile(fd, chunk, options, PROMISED));
      if (!isChunkSource(data)) return write(data);
      for await (const chunk of data) await write(chunk);
    });
  }

  appendFile(data, options) {
    return this.writeFile(data, options);
  }

  createReadStream(options) {
    return require('fs').createReadStream(undefined, { ...options, fd: this });
  }

  createWriteStream(options) {
    return require('fs').createWriteStream(undefined, { ...options, fd: this });
  }
}
declareUnsupported(
  FileHandle.prototype,
  'filehandle',
  'chown getAsyncId readLines readableWebStream readv utimes',
);

module.exports = { FileHandle, isChunkSource, kHold };
