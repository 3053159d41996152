// net.Server.

const { onAbort } = require('internal/aborting');
const { invalidArgType, invalidArgValue } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { endpointArguments, isPath, portOf, refuseOptions } = require('internal/net/addresses');
const { errnoError, listenError, statuses } = require('internal/system_errors');
const { validateAbortSignal } = require('internal/validators');
const EventEmitter = require('events');
const { Socket } = require('internal/net/socket');
const { declareUnsupportedValues } = require('internal/unsupported');

const native = binding('net');
const kState = Symbol('server state');

function Server(given, onConnection) {
  if (!(this instanceof Server)) return new Server(given, onConnection);
  const [options, listener] =
    typeof given === 'function' ? [{}, given] : [given ?? {}, onConnection];
  if (typeof options !== 'object') throw invalidArgType('options', 'Object', given);
  refuseOptions(options, 'net.Server', ['blockList', 'keepAlive']);
  EventEmitter.call(this);
  if (typeof listener === 'function') this.on('connection', listener);
  this._connections = 0;
  this._handle = null;
  this.allowHalfOpen = Boolean(options.allowHalfOpen);
  this.pauseOnConnect = Boolean(options.pauseOnConnect);
  this.noDelay = Boolean(options.noDelay);
  this.highWaterMark = options.highWaterMark;
  // `generation` tells a lookup that the listen() it belongs to has been overtaken.
  this[kState] = { referenced: true, path: null, generation: 0 };
}

function drop(server, handle) {
  const [local, peer] = [handle.address(false), handle.address(true) ?? {}];
  const details = local && {
    __proto__: null,
    localAddress: local.address,
    localPort: local.port,
    localFamily: local.family,
    remoteAddress: peer.address,
    remotePort: peer.port,
    remoteFamily: peer.family,
  };
  server.emit('drop', ...(details ? [details] : []));
  handle.close();
}

function accept(server, status, handle) {
  if (status < 0) return server.emit('error', errnoError(status, 'accept'));
  if (server._connections >= (server.maxConnections ?? Infinity)) return drop(server, handle);
  const socket = new Socket({
    handle,
    allowHalfOpen: server.allowHalfOpen,
    pauseOnCreate: server.pauseOnConnect,
    highWaterMark: server.highWaterMark,
  });
  if (server.noDelay) socket.setNoDelay(true);
  server._connections++;
  socket.server = socket._server = server;
  server.emit('connection', socket);
}

// A port of -1 means that `place` is a path. With no place, IPv6 is tried before IPv4.
function startListening(server, place, port, backlog) {
  const address = place ?? '::';
  const handle = port < 0 ? native.openPipe() : native.openTcp(true);
  const status = handle.listen(address, port, backlog || 511);
  if (status < 0) {
    handle.close();
    if (!place && status !== statuses.EADDRINUSE)
      return startListening(server, '0.0.0.0', port, backlog);
    const error = listenError(status, address, port);
    return process.nextTick(() => server.emit('error', error));
  }
  server._handle = handle;
  handle.onconnection = (...args) => accept(server, ...args);
  if (!server[kState].referenced) handle.unref();
  process.nextTick(() => server._handle && server.emit('listening'));
}

function lookUpAndListen(server, host, port, backlog) {
  const { generation } = server[kState];
  require('dns').lookup(host, { all: true }, (error, addresses) => {
    if (generation !== server[kState].generation) return;
    if (error) server.emit('error', error);
    else startListening(server, addresses[0].address, port, backlog);
  });
}

function closeOnAbort(server, signal) {
  validateAbortSignal(signal, 'options.signal');
  if (signal?.aborted) process.nextTick(() => server.close());
  else if (signal)
    server.once(
      'close',
      onAbort(signal, () => server.close()),
    );
}

inherit(Server, EventEmitter, {
  listen(...args) {
    const [options, callback] = endpointArguments(args);
    if (this._handle) throw ioError('ERR_SERVER_ALREADY_LISTEN');
    const refused = [
      'fd',
      'handle',
      '_handle',
      'ipv6Only',
      'reusePort',
      'readableAll',
      'writableAll',
    ];
    refuseOptions(options, 'server.listen', refused);
    if (callback) this.once('listening', callback);
    this[kState].generation++;
    closeOnAbort(this, options.signal);
    const backlog =
      options.backlog ||
      args
        .slice(1, 3)
        .map(Number)
        .find((count) => count > 0);
    const port = 'port' in options ? (options.port ?? 0) : undefined;
    if (typeof port === 'number' || typeof port === 'string') {
      const number = portOf(port, 'options.port');
      if (options.host) lookUpAndListen(this, options.host, number, backlog);
      else startListening(this, null, number, backlog);
    } else if (isPath(options.path)) {
      this[kState].path = options.path;
      startListening(this, options.path, -1, backlog);
    } else {
      const named = 'port' in options || 'path' in options;
      throw invalidArgValue(
        'options',
        options,
        named ? undefined : 'must have the property "port" or "path"',
      );
    }
    return this;
  },
  close(callback) {
    this[kState].generation++;
    if (typeof callback === 'function') {
      this.once(
        'close',
        this._handle ? callback : () => callback(ioError('ERR_SERVER_NOT_RUNNING')),
      );
    }
    this._handle?.close();
    this._handle = null;
    this._emitCloseIfDrained();
    return this;
  },
  _emitCloseIfDrained() {
    if (!this._handle && this._connections === 0) process.nextTick(() => this.emit('close'));
  },
  address() {
    return this._handle?.address(false) ?? this[kState].path;
  },
  getConnections(callback) {
    process.nextTick(callback, null, this._connections);
    return this;
  },
  ref() {
    this[kState].referenced = true;
    this._handle?.ref();
    return this;
  },
  unref() {
    this[kState].referenced = false;
    this._handle?.unref();
    return this;
  },
  get listening() {
    return Boolean(this._handle);
  },
  async [Symbol.asyncDispose]() {
    if (this._handle) await new Promise((resolve) => this.close(resolve));
  },
  [Symbol.for('nodejs.rejection')](error, event, socket) {
    if (event === 'connection') socket.destroy(error);
    else this.emit('error', error);
  },
});
declareUnsupportedValues(Server.prototype, 'server', 'keepAlive keepAliveInitialDelay');

module.exports = { Server };
