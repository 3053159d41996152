// A request that a client sends, or a response that a server does. Until it is its socket's turn,
// its output waits here.

const { bytesOf, encode } = require('internal/buffer/index');
const { invalidArgType } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { validateString } = require('internal/validators');
const protocol = require('internal/http/protocol');
const { endArguments, writeArguments } = require('internal/stream/classes');
const { Stream, defaultMarks } = require('internal/stream/lifecycle');
const { declareUnsupportedValues } = require('internal/unsupported');

const { hasToken, headerPairs, validateHeaderName, validateHeaderValue } = protocol;
const kOutput = Symbol('output');
const kHeaders = Symbol('headers');
const { nextTick } = process;

class Output {
  head = null; // Text, from when the headers are fixed.
  headSent = false;
  hasBody = true;
  mayChunk = true;
  knownLength = null;
  trailers = '';
  isLast = false; // The connection ends with this message.
  needDrain = false;
  keepAliveHint = '';
  removed = new Set(); // Automatic headers that the user does not want.
  held = [];
  heldSize = 0;
  onHeldChange = null;

  constructor(message) {
    this.message = message;
  }

  fixHead(firstLine, pairs) {
    const { message } = this;
    const given = new Map();
    let head = `${firstLine}\r\n`;
    for (const [name, value] of pairs) {
      const key = name.toLowerCase();
      const values = key === 'cookie' ? [[value].flat().join('; ')] : [value].flat();
      for (const one of values) head += `${name}: ${one}\r\n`;
      given.set(key, value);
    }
    if (message.sendDate && !given.has('date')) head += `Date: ${new Date().toUTCString()}\r\n`;
    this.head = `${head}${this.#connectionLines(given)}${this.#framingLine(given)}\r\n`;
    if (given.has('expect')) this.send('');
  }

  #connectionLines(given) {
    const { message } = this;
    if (given.has('connection')) {
      if (hasToken(given.get('connection'), 'close')) this.isLast = true;
      else message.shouldKeepAlive = true;
      return '';
    }
    const isFramed = given.has('content-length') || this.mayChunk || message.agent;
    this.isLast ||= !(message.shouldKeepAlive && isFramed);
    if (this.removed.has('connection')) return '';
    if (this.isLast) return 'Connection: close\r\n';
    return `Connection: keep-alive\r\n${given.has('keep-alive') ? '' : this.keepAliveHint}`;
  }

  #framingLine(given) {
    const { message, removed } = this;
    message.chunkedEncoding = this.hasBody && hasToken(given.get('transfer-encoding'), 'chunked');
    if (given.has('content-length') || given.has('transfer-encoding') || !this.hasBody) return '';
    const sized =
      this.knownLength !== null && !given.has('trailer') && !removed.has('content-length');
    if (this.mayChunk && sized) return `Content-Length: ${this.knownLength}\r\n`;
    message.chunkedEncoding = this.mayChunk && !removed.has('transfer-encoding');
    this.isLast ||= !message.chunkedEncoding;
    return message.chunkedEncoding ? 'Transfer-Encoding: chunked\r\n' : '';
  }

  // The head goes out with the first data.
  send(data, callback) {
    if (this.headSent) return this.sendRaw(data, callback);
    this.headSent = true;
    return this.sendRaw(Buffer.concat([encode(this.head, 'latin1'), bytesOf(data)]), callback);
  }

  sendRaw(data, callback) {
    const { socket } = this.message;
    if (socket?.destroyed) return false;
    if (socket?.writable && socket._httpMessage === this.message) {
      this.#release(socket);
      return socket.write(data, callback);
    }
    this.held.push([data, callback]);
    this.heldSize += data.length;
    this.onHeldChange?.(data.length);
    return this.heldSize < defaultMarks.bytes;
  }

  #release(socket) {
    if (this.held.length === 0) return;
    socket.cork();
    for (const [data, callback] of this.held.splice(0)) socket.write(data, callback);
    socket.uncork();
    const released = this.heldSize;
    this.heldSize = 0;
    this.onHeldChange?.(-released);
  }

  sendBody(bytes, callback) {
    if (!this.hasBody) {
      nextTick(() => callback?.());
      return true;
    }
    if (!this.message.chunkedEncoding || bytes.length === 0) return this.send(bytes, callback);
    this.send(`${bytes.length.toString(16)}\r\n`);
    this.send(bytes);
    return this.send('\r\n', callback);
  }

  // The message has been given its socket.
  flush() {
    const { message } = this;
    if (!message.socket.writable) return;
    this.#release(message.socket);
    if (message.finished) message.emit('prefinish');
    else if (message.writableLength === 0) this.reportDrain();
  }

  reportDrain() {
    if (!this.needDrain || this.message.finished) return;
    this.needDrain = false;
    this.message.emit('drain');
  }
}

function OutgoingMessage() {
  Stream.call(this);
  this[kOutput] = new Output(this);
  this[kHeaders] = new Map();
  this.socket = null;
  this.writable = this.shouldKeepAlive = true;
  this.destroyed = this.closed = this.finished = this.sendDate = this.chunkedEncoding = false;
}

function requireOpenHead(message, verb) {
  if (message.headersSent) throw ioError('ERR_HTTP_HEADERS_SENT', verb);
}

function keyOf(name) {
  validateString(name, 'name');
  return name.toLowerCase();
}

const headerMembers = {
  setHeader(name, value) {
    requireOpenHead(this, 'set');
    validateHeaderName(name);
    validateHeaderValue(name, value);
    this[kHeaders].set(keyOf(name), [name, value]);
    return this;
  },
  setHeaders(headers) {
    for (const [name, value] of headers) this.setHeader(name, value);
    return this;
  },
  appendHeader(name, value) {
    requireOpenHead(this, 'append');
    const earlier = this[kHeaders].get(keyOf(name));
    return earlier
      ? this.setHeader(earlier[0], [earlier[1], value].flat())
      : this.setHeader(name, value);
  },
  removeHeader(name) {
    requireOpenHead(this, 'remove');
    this[kHeaders].delete(keyOf(name));
    this[kOutput].removed.add(keyOf(name));
    if (keyOf(name) === 'date') this.sendDate = false;
  },
  getHeader(name) {
    return this[kHeaders].get(keyOf(name))?.[1];
  },
  hasHeader(name) {
    return this[kHeaders].has(keyOf(name));
  },
  getHeaderNames() {
    return [...this[kHeaders].keys()];
  },
  getRawHeaderNames() {
    return [...this[kHeaders].values()].map(([name]) => name);
  },
  getHeaders() {
    const entries = [...this[kHeaders]].map(([key, [, value]]) => [key, value]);
    return Object.setPrototypeOf(Object.fromEntries(entries), null);
  },
  get headersSent() {
    return this[kOutput].head !== null;
  },
  flushHeaders() {
    if (!this.headersSent) this._implicitHeader();
    this[kOutput].send('');
  },
  addTrailers(headers) {
    const lines = headerPairs(headers).map(([name, value]) => {
      validateHeaderName(name, 'Trailer name');
      protocol.validateText(value, `trailer content ["${name}"]`);
      return `${name}: ${value}\r\n`;
    });
    this[kOutput].trailers = lines.join('');
  },
};

function bodyBytes(chunk, encoding) {
  if (chunk === null) throw ioError('ERR_STREAM_NULL_VALUES');
  if (typeof chunk === 'string' || chunk instanceof Uint8Array)
    return bytesOf(chunk, 'chunk', encoding);
  throw invalidArgType('chunk', ['string', 'Buffer', 'Uint8Array'], chunk);
}

function refuseWrite(message, callback) {
  const error = ioError(
    message.finished ? 'ERR_STREAM_WRITE_AFTER_END' : 'ERR_STREAM_DESTROYED',
    'write',
  );
  nextTick(() => {
    callback?.(error);
    if (!message.destroyed) message.emit('error', error);
  });
}

function endAgain(message, chunk, callback) {
  if (chunk) refuseWrite(message, message.destroyed ? undefined : callback);
  else if (message.writableFinished) callback?.(ioError('ERR_STREAM_ALREADY_FINISHED', 'end'));
  else if (callback) message.on('finish', callback);
}

function endOnce(message, bytes, callback) {
  const { socket, [kOutput]: output } = message;
  if (bytes || !message.headersSent) socket?.cork();
  if (!message.headersSent) {
    output.knownLength = bytes?.length ?? 0;
    message._implicitHeader();
  }
  if (bytes && !message.destroyed) output.sendBody(bytes);
  if (callback) message.once('finish', callback);
  const finish = () => message.socket?._hadError || message.emit('finish');
  if (message.chunkedEncoding) output.send(encode(`0\r\n${output.trailers}\r\n`, 'latin1'), finish);
  else if (bytes || !output.headSent || message.writableLength > 0) output.send('', finish);
  else nextTick(finish);
  socket?._writableState.uncork(true);
  message.finished = true;
  if (output.held.length === 0 && socket?._httpMessage === message) message.emit('prefinish');
}

const bodyMembers = {
  write(...args) {
    const [chunk, encoding, callback] = writeArguments(...args);
    const bytes = bodyBytes(chunk, encoding);
    const { socket, [kOutput]: output } = this;
    if (this.finished || this.destroyed) {
      refuseWrite(this, callback);
      return false;
    }
    if (!this.headersSent) this._implicitHeader();
    // The writes of one tick leave together.
    if (output.hasBody && socket && !socket.writableCorked) {
      socket.cork();
      nextTick(() => socket.uncork());
    }
    const hasRoom = output.sendBody(bytes, callback);
    output.needDrain ||= !hasRoom;
    return hasRoom;
  },
  end(...args) {
    const [chunk, encoding, callback] = endArguments(...args);
    if (this.finished) endAgain(this, chunk, callback);
    else endOnce(this, chunk ? bodyBytes(chunk, encoding) : null, callback);
    return this;
  },
  pipe() {
    this.emit('error', ioError('ERR_STREAM_CANNOT_PIPE'));
  },
  cork() {
    this.socket?.cork();
  },
  uncork() {
    this.socket?.uncork();
  },
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    if (this.socket) this.socket.destroy(error);
    else nextTick(emitClose, this);
    return this;
  },
  setTimeout(durationMs, callback) {
    if (callback) this.on('timeout', callback);
    if (this.socket) this.socket.setTimeout(durationMs);
    else this.once('socket', (socket) => socket.setTimeout(durationMs));
    return this;
  },
  get connection() {
    return this.socket;
  },
  get writableEnded() {
    return this.finished;
  },
  get writableFinished() {
    return this.finished && this.writableLength === 0;
  },
  get writableLength() {
    return this[kOutput].heldSize + (this.socket?.writableLength ?? 0);
  },
  get writableNeedDrain() {
    return this[kOutput].needDrain && !this.destroyed && !this.finished;
  },
  get writableHighWaterMark() {
    return this.socket?.writableHighWaterMark ?? defaultMarks.bytes;
  },
};

inherit(OutgoingMessage, Stream, headerMembers, bodyMembers);

function emitClose(message) {
  if (message.closed) return;
  message.destroyed = message.closed = true;
  message.emit('close');
}
declareUnsupportedValues(
  OutgoingMessage.prototype,
  'message',
  `errored maxRequestsOnConnectionReached outputData outputSize strictContentLength
   useChunkedEncodingByDefault writableCorked writableObjectMode`,
);

module.exports = { OutgoingMessage, emitClose, kHeaders, kOutput, requireOpenHead };
