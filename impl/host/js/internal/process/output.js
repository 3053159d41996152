// process.stdout and process.stderr. As in Node, only a write to a pipe can be left unfinished.

const { kLife } = require('internal/stream/lifecycle');
const { declareUnsupported } = require('internal/unsupported');
const { Writable } = require('stream');

const native = binding('stdio');

class SyncWriteStream extends Writable {
  _write(chunk, _encoding, done) {
    const status = binding('process').write(this.fd, chunk);
    done(status === 0 ? undefined : require('internal/system_errors').errnoError(status, 'write'));
  }
}

function openPipe(fd) {
  const { Socket } = require('internal/net/socket');
  return new Socket({ handle: native.openPipe(fd), readable: false });
}

const TERMINAL_METHODS =
  'clearLine clearScreenDown cursorTo getColorDepth getWindowSize hasColors moveCursor';

function streamFor(fd) {
  const kind = native.kindOf(fd);
  const isSocket = kind === 'pipe' && native.canWait;
  const stream = isSocket ? openPipe(fd) : new SyncWriteStream();
  if (kind === 'terminal') {
    stream.isTTY = true;
    declareUnsupported(stream, 'tty.WriteStream', TERMINAL_METHODS);
  }
  return Object.assign(stream, {
    fd,
    _isStdio: true,
    destroySoon: stream.destroy,
    // The descriptor is never closed, and the stream can be used again.
    _destroy(error, done) {
      done(error);
      this[kLife].revive();
      if (isSocket) process.nextTick(() => this.emit('close'));
    },
  });
}

module.exports = { streamFor };
