// net.Socket: a duplex stream over a TCP connection, a Unix-domain socket or a child's pipe.

const { asBuffer, bytesOf } = require('internal/buffer/index');
const { invalidArgValue, unsupported } = require('internal/errors');
const { inherit, mixIn } = require('internal/inherit');
const { errorWith, ioError } = require('internal/io_errors');
const { endpointArguments, refuseOptions } = require('internal/net/addresses');
const { errnoError, statuses } = require('internal/system_errors');
const { validateFunction } = require('internal/validators');
const { dial, kConnected, kUseHandle } = require('internal/net/dial');
const { Duplex, writeArguments } = require('internal/stream/classes');
const { kLife } = require('internal/stream/lifecycle');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const kState = Symbol('socket state');

class SocketState {
  idleTimer = null;
  noDelay = false;
  peerEnded = false;
  local = undefined;
  peer = undefined;
  bytesSent = 0;
  bytesWaiting = 0; // The size of a write that is waiting for the connection.
  sendProgressed = false; // A write is under way, and moved since the idle timer last fired.
  consumer = null; // Takes the bytes that arrive, in place of the stream's buffer.
}

function Socket(given) {
  if (!(this instanceof Socket)) return new Socket(given);
  const options = typeof given === 'number' ? { fd: given } : { ...given };
  refuseOptions(options, 'net.Socket', ['fd', 'onread', 'blockList', 'keepAlive', 'typeOfService']);
  if (options.objectMode) throw invalidArgValue('options.objectMode', true, 'is not supported');
  this[kState] = new SocketState();
  this[kState].noDelay = Boolean(options.noDelay);
  this.connecting = false;
  this.bytesRead = 0;
  this.server = this._server = this._handle = null;
  Duplex.call(this, {
    ...options,
    allowHalfOpen: Boolean(options.allowHalfOpen),
    autoDestroy: true,
    decodeStrings: false,
    emitClose: false,
  });
  this.on('end', () => {
    this[kState].peerEnded = !this.allowHalfOpen;
  });
  this[kLife].revive();
  if (!options.handle) return;
  this[kUseHandle](options.handle);
  if (options.pauseOnCreate) this.readableFlowing = false;
  else if (options.readable !== false && !options.manualStart) this.read(0);
}

function onRead(socket, result) {
  socket._unrefTimer();
  if (result === statuses.EOF) {
    if (socket.readableEnded) return;
    socket.push(null);
    socket.read(0);
  } else if (typeof result === 'number') {
    socket.destroy(errnoError(result, 'read'));
  } else {
    const { consumer } = socket[kState];
    socket.bytesRead += result.length;
    if (consumer) consumer(asBuffer(result));
    else if (!socket.push(asBuffer(result)) && socket._handle) stopReading(socket._handle);
  }
}

function stopReading(handle) {
  handle.reading = false;
  handle.readStop();
}

// A handle that has met the end of its input stays marked as reading, so that it is not restarted.
function startReading(handle) {
  if (handle.reading) return 0;
  handle.reading = true;
  return handle.readStart();
}

function sendOnceConnected(socket, bytes, callback) {
  const onClose = () => callback(ioError('ERR_SOCKET_CLOSED_BEFORE_CONNECTION'));
  socket[kState].bytesWaiting = bytes.length;
  socket.once('connect', () => {
    socket.off('close', onClose);
    send(socket, bytes, callback);
  });
  socket.once('close', onClose);
}

function send(socket, bytes, callback) {
  const state = socket[kState];
  if (socket.connecting) return sendOnceConnected(socket, bytes, callback);
  state.bytesWaiting = 0;
  if (!socket._handle) return callback(ioError('ERR_SOCKET_CLOSED'));
  socket._unrefTimer();
  state.bytesSent += bytes.length;
  const taken = socket._handle.write(bytes, (status) => {
    state.sendProgressed = false;
    if (status < 0) return callback(errnoError(status, 'write'));
    if (!socket.destroyed) socket._unrefTimer();
    callback(null);
  });
  if (taken < 0) callback(errnoError(taken, 'write'));
  else if (taken === bytes.length) callback();
  else state.sendProgressed = taken > 0;
}

const bytesOfEntry = ({ chunk, encoding }) =>
  bytesOf(chunk, 'chunk', encoding === 'buffer' ? 'utf8' : encoding);

const streamMembers = {
  _read(size) {
    if (this.connecting || !this._handle) return void this.once('connect', () => this._read(size));
    const status = startReading(this._handle);
    if (status < 0) this.destroy(errnoError(status, 'read'));
  },
  _write(chunk, encoding, callback) {
    send(this, bytesOfEntry({ chunk, encoding }), callback);
  },
  _writev(entries, callback) {
    send(this, Buffer.concat(entries.map(bytesOfEntry)), callback);
  },
  write(...args) {
    if (!this[kState].peerEnded || !this.writableEnded) {
      return Duplex.prototype.write.apply(this, args);
    }
    const error = errorWith('This socket has been ended by the other party', { code: 'EPIPE' });
    const [, , callback] = writeArguments(...args);
    if (callback) process.nextTick(callback, error);
    this.destroy(error);
    return false;
  },
  _final(callback) {
    if (this.connecting) return void this.once('connect', () => this._final(callback));
    const status = this._handle?.shutdown(() => callback()) ?? statuses.ENOTCONN;
    if (status === statuses.ENOTCONN) callback();
    else if (status < 0) callback(errnoError(status, 'shutdown'));
  },
  _destroy(error, callback) {
    const handle = this._handle;
    this.connecting = false;
    clearTimeout(this[kState].idleTimer);
    this._handle = null;
    this[kState].local = undefined;
    handle?.close(() => this.emit('close', Boolean(error)));
    callback(error);
    if (!handle) process.nextTick(() => this.emit('close'));
    if (this._server) {
      this._server._connections--;
      this._server._emitCloseIfDrained();
    }
  },
  destroySoon() {
    if (this.writable) this.end();
    if (this.writableFinished) this.destroy();
    else this.once('finish', () => this.destroy());
  },
};

const connectionMembers = {
  [kUseHandle](handle) {
    this._handle?.close();
    this._handle = handle;
    this[kState].local = this[kState].peer = undefined;
    handle.onread = (result) => onRead(this, result);
    this[kLife].revive();
  },
  [kConnected]() {
    this.connecting = false;
    this[kState].local = undefined;
    this._unrefTimer();
    if (this[kState].noDelay) this._handle.setNoDelay(true);
    this.emit('connect');
    this.emit('ready');
    if (!this.isPaused()) this.read(0);
  },
  connect(...args) {
    const [options, callback] = endpointArguments(args);
    refuseOptions(options, 'socket.connect', ['localAddress', 'localPort']);
    if (callback) this.once('connect', callback);
    if (options.port === undefined && options.path == null) {
      throw ioError('ERR_MISSING_ARGS', 'The "options" or "port" or "path" argument');
    }
    const native = binding('net');
    if (!this._handle) this[kUseHandle](options.path ? native.openPipe() : native.openTcp(false));
    this[kState].peerEnded = false;
    this._unrefTimer();
    this.connecting = true;
    dial(this, options);
    return this;
  },
  setTimeout(durationMs, callback) {
    if (this.destroyed) return this;
    const { getTimerDuration, setUnrefTimeout } = require('internal/timers');
    const state = this[kState];
    this.timeout = durationMs;
    const delayMs = getTimerDuration(durationMs, 'msecs');
    clearTimeout(state.idleTimer);
    if (delayMs > 0) state.idleTimer = setUnrefTimeout(() => this._onTimeout(), delayMs);
    if (callback === undefined) return this;
    validateFunction(callback, 'callback');
    return delayMs > 0 ? this.once('timeout', callback) : this.removeListener('timeout', callback);
  },
  _onTimeout() {
    if (!this[kState].sendProgressed) return void this.emit('timeout');
    this[kState].sendProgressed = false;
    this._unrefTimer();
  },
  _unrefTimer() {
    this[kState].idleTimer?.refresh();
  },
  setNoDelay(enabled = true) {
    this[kState].noDelay = Boolean(enabled);
    if (!this.connecting) this._handle?.setNoDelay?.(enabled);
    return this;
  },
  setKeepAlive(enabled) {
    if (enabled) throw unsupported('socket.setKeepAlive(true)');
    return this;
  },
  ref() {
    if (this._handle) this._handle.ref();
    else this.once('connect', this.ref);
    return this;
  },
  unref() {
    if (this._handle) this._handle.unref();
    else this.once('connect', this.unref);
    return this;
  },
};

function peerOf(socket) {
  if (!socket.connecting) socket[kState].peer ??= socket._handle?.address?.(true);
  return socket[kState].peer ?? {};
}

const statusMembers = {
  address() {
    this[kState].local ??= this._handle?.address?.(false);
    return this[kState].local ?? {};
  },
  get pending() {
    return !this._handle || this.connecting;
  },
  get readyState() {
    if (this.connecting) return 'opening';
    if (this.readable) return this.writable ? 'open' : 'readOnly';
    return this.writable ? 'writeOnly' : 'closed';
  },
  get bufferSize() {
    return this._handle ? this.writableLength : undefined;
  },
  get bytesWritten() {
    const { bytesSent, bytesWaiting } = this[kState];
    const backlog = this._writableState.backlog.toArray();
    return backlog.reduce(
      (sum, entry) => sum + bytesOfEntry(entry).length,
      bytesSent + bytesWaiting,
    );
  },
};

for (const field of ['Address', 'Family', 'Port']) {
  const key = field.toLowerCase();
  mixIn(statusMembers, {
    get [`local${field}`]() {
      return this.address()[key];
    },
    get [`remote${field}`]() {
      return peerOf(this)[key];
    },
  });
}

inherit(Socket, Duplex, streamMembers, connectionMembers, statusMembers);
declareUnsupported(Socket.prototype, 'socket', 'getTypeOfService resetAndDestroy setTypeOfService');

// Sends the socket's input to `consumer`, or with null to its stream again.
function consume(socket, consumer) {
  socket[kState].consumer = consumer;
}
declareUnsupportedValues(Socket.prototype, 'socket', 'parser');

module.exports = { Socket, consume, startReading, stopReading };
