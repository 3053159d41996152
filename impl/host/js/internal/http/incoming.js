// A request that a server receives, or a response that a client does.

const { asBuffer } = require('internal/buffer/index');
const { inherit } = require('internal/inherit');
const { foldHeaders, hasToken } = require('internal/http/protocol');
const { Readable } = require('internal/stream/classes');
const { finished } = require('internal/stream/finished');
const { declareUnsupportedValues } = require('internal/unsupported');

// Set on a socket by a server whose responses have backed up.
const kThrottled = Symbol('throttled');

function wantInput(socket) {
  if (socket?.readable && !socket[kThrottled]) socket.resume();
}

function IncomingMessage(socket) {
  Readable.call(this, { highWaterMark: socket?.readableHighWaterMark });
  // Nothing is read ahead until the user starts to read.
  this._readableState.refillScheduled = true;
  this.socket = socket;
  this.url = '';
  this.httpVersion = this.method = this.statusCode = this.statusMessage = null;
  this.headers = {};
  this.rawHeaders = [];
  this.trailers = {};
  this.rawTrailers = [];
  this.complete = this.aborted = this.upgrade = this._consuming = this._dumped = false;
}

inherit(IncomingMessage, Readable, {
  get connection() {
    return this.socket;
  },
  setTimeout(durationMs, callback) {
    if (callback) this.on('timeout', callback);
    this.socket.setTimeout(durationMs);
    return this;
  },
  _read() {
    if (!this._consuming) this._readableState.refillScheduled = false;
    this._consuming = true;
    wantInput(this.socket);
  },
  _destroy(cause, callback) {
    const done = (error) =>
      process.nextTick(() => callback(this.listenerCount('error') > 0 ? error : undefined));
    if (!this.readableEnded || !this.complete) {
      this.aborted = true;
      this.emit('aborted');
    }
    if (!this.aborted || !this.socket || this.socket.destroyed) return done(cause);
    const stopWatching = finished(this.socket.destroy(cause), (error) => {
      stopWatching();
      done(error && error.code !== 'ERR_STREAM_PREMATURE_CLOSE' ? error : cause);
    });
  },
  // Throws the rest of the body away.
  _dump() {
    if (this._dumped) return;
    this._dumped = true;
    this.removeAllListeners('data').resume();
  },
});

// These three take the parser's events.

function beginMessage(Type, socket, { version, fields }) {
  const message = new Type(socket);
  message.httpVersionMajor = Math.floor(version / 10);
  message.httpVersionMinor = version % 10;
  message.httpVersion = `${message.httpVersionMajor}.${message.httpVersionMinor}`;
  message.rawHeaders = fields;
  message.headers = foldHeaders(fields);
  const { upgrade, connection } = message.headers;
  message.upgrade = upgrade !== undefined && hasToken(connection, 'upgrade');
  return message;
}

function addBody(message, socket, { bytes }) {
  if (!message._dumped && !message.push(asBuffer(bytes))) socket.pause();
}

function endMessage(message, socket, { fields }) {
  message.complete = true;
  message.rawTrailers = fields;
  message.trailers = foldHeaders(fields);
  message.push(null);
  wantInput(socket);
}
declareUnsupportedValues(
  IncomingMessage.prototype,
  'message',
  'client headersDistinct joinDuplicateHeaders signal trailersDistinct',
);

module.exports = { IncomingMessage, addBody, beginMessage, endMessage, kThrottled };
