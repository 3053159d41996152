// UDP sockets.

const { onAbort } = require('internal/aborting');
const { asBuffer, bytesOf } = require('internal/buffer/index');
const { invalidArgType } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { isIP, portOf, refuseOptions } = require('internal/net/addresses');
const { addressError, errnoError } = require('internal/system_errors');
const { validateAbortSignal, validateString } = require('internal/validators');
const EventEmitter = require('events');
const { declareUnsupported } = require('internal/unsupported');

const kState = Symbol('udp state');
const { nextTick } = process;

function Socket(typeOrOptions, onMessage) {
  const options =
    typeof typeOrOptions === 'object' ? { ...typeOrOptions } : { type: typeOrOptions };
  const refused =
    'reuseAddr reusePort ipv6Only recvBufferSize sendBufferSize receiveBlockList sendBlockList';
  refuseOptions(options, 'dgram.createSocket', refused.split(' '));
  if (options.type !== 'udp4' && options.type !== 'udp6') throw ioError('ERR_SOCKET_BAD_TYPE');
  EventEmitter.call(this);
  this.type = options.type;
  if (typeof onMessage === 'function') this.on('message', onMessage);
  const handle = binding('udp').open();
  handle.onmessage = (bytes, sender) => {
    if (typeof bytes === 'number') this.emit('error', errnoError(bytes, 'recvmsg'));
    else this.emit('message', asBuffer(bytes), { ...sender, size: bytes.length });
  };
  const lookup = options.lookup ?? require('dns').lookup;
  // `waiting` holds what was asked for before the socket was bound.
  this[kState] = {
    handle,
    lookup,
    binding: false,
    bound: false,
    connecting: false,
    peer: null,
    waiting: null,
  };

  const { signal } = options;
  validateAbortSignal(signal, 'options.signal');
  const abort = () => this[kState].handle && this.close();
  if (signal?.aborted) abort();
  else if (signal) this.once('close', onAbort(signal, abort));
}

function openState(socket) {
  if (!socket[kState].handle) throw ioError('ERR_SOCKET_DGRAM_NOT_RUNNING');
  return socket[kState];
}

// Even a literal address takes a tick.
function lookUp(socket, host, callback) {
  const [family, loopback] = socket.type === 'udp4' ? [4, '127.0.0.1'] : [6, '::1'];
  socket[kState].lookup(host || loopback, family, callback);
}

function whenBound(socket, action) {
  const state = socket[kState];
  if (state.bound) return action();
  if (!state.binding) socket.bind(0);
  if (!state.waiting) {
    const waiting = [];
    state.waiting = waiting;
    socket.once('listening', () => {
      if (state.waiting !== waiting) return;
      state.waiting = null;
      for (const held of waiting) held();
    });
  }
  state.waiting.push(action);
}

function payloadOf(message) {
  const expected = ['Buffer', 'TypedArray', 'DataView', 'string'];
  const parts = Array.isArray(message) ? message : [message];
  if (!parts.every((part) => typeof part === 'string' || ArrayBuffer.isView(part))) {
    throw invalidArgType(parts === message ? 'buffer list arguments' : 'buffer', expected, message);
  }
  return parts === message ? Buffer.concat(parts.map((part) => bytesOf(part))) : bytesOf(message);
}

// send() takes (message[, offset, length][, port[, host]][, callback]).
function sendArguments(message, rest, connected) {
  const last = rest.findLast((argument) => argument !== undefined);
  const callback = typeof last === 'function' ? last : undefined;
  const given = rest.filter((argument) => argument !== callback);
  const hasRange = connected ? typeof given[1] === 'number' : given.length > 2 && Boolean(given[2]);
  let bytes = payloadOf(message);
  if (hasRange) {
    const [offset, length] = given.splice(0, 2).map((number) => number >>> 0);
    if (offset + length > bytes.length) {
      throw ioError(
        'ERR_BUFFER_OUT_OF_BOUNDS',
        `"${offset > bytes.length ? 'offset' : 'length'}" is`,
        'of buffer',
      );
    }
    bytes = bytes.subarray(offset, offset + length);
  }
  const [port, host] = given;
  if (connected && (port || host)) throw ioError('ERR_SOCKET_DGRAM_IS_CONNECTED');
  if (host != null) validateString(host, 'address');
  return { bytes, port: connected ? 0 : portOf(port, 'Port', false), host, callback };
}

function transmit(socket, { bytes, port, host, callback }, ip) {
  const report = (status) =>
    status < 0 ? callback(addressError(status, 'send', host, port)) : callback(null, bytes.length);
  const status = socket[kState].handle?.send(bytes, ip, port, (later) => callback && report(later));
  if (status && callback) nextTick(report, status);
}

inherit(Socket, EventEmitter, {
  bind(...args) {
    const state = openState(this);
    if (state.binding) throw ioError('ERR_SOCKET_ALREADY_BOUND');
    const callback = typeof args.at(-1) === 'function' ? args.pop() : null;
    const options =
      args[0] && typeof args[0] === 'object' ? args[0] : { port: args[0], address: args[1] };
    refuseOptions(options, 'socket.bind', ['fd']);
    state.binding = true;
    if (callback) {
      const forget = () => this.off('error', forget).off('listening', onListening);
      const onListening = () => {
        forget();
        callback.call(this);
      };
      this.on('error', forget).on('listening', onListening);
    }
    lookUp(this, options.address || (this.type === 'udp4' ? '0.0.0.0' : '::'), (error, ip) => {
      if (!state.handle) return;
      const status = error ? 0 : state.handle.bind(ip, options.port || 0);
      state.binding = state.bound = !error && status === 0;
      if (state.bound) return this.emit('listening');
      state.waiting = null;
      this.emit('error', error ?? addressError(status, 'bind', ip, options.port));
    });
    return this;
  },
  connect(givenPort, ...rest) {
    const port = portOf(givenPort, 'Port', false);
    const [host = '', callback] = typeof rest[0] === 'function' ? ['', rest[0]] : rest;
    const state = openState(this);
    validateString(host, 'address');
    if (state.connecting) throw ioError('ERR_SOCKET_DGRAM_IS_CONNECTED');
    state.connecting = true;
    const onAddress = (lookupError, ip) => {
      if (!state.handle) return;
      const status = lookupError ? 0 : state.handle.connect(ip, port);
      const error = status < 0 ? addressError(status, 'connect', host, port) : lookupError;
      state.connecting = !error;
      if (!error) state.peer = { address: ip, family: `IPv${isIP(ip)}`, port };
      nextTick(() => {
        if (!error) return this.emit('connect');
        if (!callback) return this.emit('error', error);
        this.off('connect', callback);
        callback(error);
      });
    };
    whenBound(this, () => {
      if (callback) this.once('connect', callback);
      lookUp(this, host, onAddress);
    });
  },
  send(message, ...rest) {
    const connected = this[kState].peer !== null;
    const datagram = sendArguments(message, rest, connected);
    openState(this);
    if (connected) return transmit(this, datagram, '');
    const onAddress = (error, ip) => {
      if (!error) transmit(this, datagram, ip);
      else nextTick(datagram.callback ?? (() => this.emit('error', error)), error);
    };
    whenBound(this, () => lookUp(this, datagram.host, onAddress));
  },
  close(callback) {
    const state = this[kState];
    if (typeof callback === 'function') this.on('close', callback);
    if (state.waiting) {
      state.waiting.push(() => this.close());
      return this;
    }
    openState(this).handle.close();
    state.handle = null;
    nextTick(() => this.emit('close'));
    return this;
  },
  address() {
    const address = openState(this).handle.address();
    if (typeof address === 'number') throw errnoError(address, 'getsockname');
    return address;
  },
  remoteAddress() {
    const { peer } = openState(this);
    if (!peer) throw ioError('ERR_SOCKET_DGRAM_NOT_CONNECTED');
    return { ...peer };
  },
  ref() {
    this[kState].handle?.ref();
    return this;
  },
  unref() {
    this[kState].handle?.unref();
    return this;
  },
  async [Symbol.asyncDispose]() {
    if (this[kState].handle) await new Promise((resolve) => this.close(resolve));
  },
});
declareUnsupported(
  Socket.prototype,
  'socket',
  `addMembership addSourceSpecificMembership disconnect dropMembership dropSourceSpecificMembership
   getRecvBufferSize getSendBufferSize getSendQueueCount getSendQueueSize sendto setBroadcast
   setMulticastInterface setMulticastLoopback setMulticastTTL setRecvBufferSize setSendBufferSize
   setTTL`,
);

module.exports = { Socket, createSocket: (type, onMessage) => new Socket(type, onMessage) };
