// process.stdout and process.stderr. They write at once, as Node's do on a file.

const { kLife } = require('internal/stream/lifecycle');
const { Writable } = require('stream');

const native = binding('process');

class SyncWriteStream extends Writable {
  constructor(fd) {
    super();
    this.fd = fd;
    this._isStdio = true;
    if (native.isTerminal(fd)) this.isTTY = true;
  }

  _write(chunk, _encoding, done) {
    const status = native.write(this.fd, chunk);
    done(status === 0 ? undefined : require('internal/system_errors').errnoError(status, 'write'));
  }

  // The descriptor is never closed, and the stream can be used again.
  _destroy(error, done) {
    done(error);
    this[kLife].revive();
  }

  destroySoon() {
    this.destroy();
  }
}

module.exports = { streamFor: (fd) => new SyncWriteStream(fd) };
