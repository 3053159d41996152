// http.ClientRequest.

const { invalidArgType } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { isIP, refuseOptions } = require('internal/net/addresses');
const { validateString } = require('internal/validators');
const { Agent } = require('internal/http/agent');
const { ClientExchange } = require('internal/http/client_exchange');
const { OutgoingMessage, emitClose, kHeaders, kOutput } = require('internal/http/outgoing');
const { headerPairs, resetError, validateHeaderName } = require('internal/http/protocol');
const { addAbortSignal, finished } = require('internal/stream/finished');
const { getTimerDuration } = require('internal/timers');
const { declareUnsupported, declareUnsupportedValues } = require('internal/unsupported');

const kExchange = Symbol('exchange');
const kCause = Symbol('cause of destruction');
const usuallyBodiless = ['CONNECT', 'DELETE', 'GET', 'HEAD', 'OPTIONS', 'TRACE'];
const urlPattern =
  /^([a-z][\w+.-]*:)\/\/(?:([^@/]*)@)?(?:\[(.+?)\]|([^:/?#]+))(?::(\d*))?([/?][^#]*)?(?:#.*)?$/i;

function urlOptions(url) {
  const parts = urlPattern.exec(url);
  if (!parts) throw Object.assign(ioError('ERR_INVALID_URL'), { input: url });
  const [, scheme, auth, ipv6, name, port, path = ''] = parts;
  return {
    protocol: scheme.toLowerCase(),
    auth: auth && decodeURIComponent(auth),
    hostname: (ipv6 ?? name).toLowerCase(),
    port: Number(port) || undefined,
    path: path.replace(/^(?!\/)/, '/').replace(/[^!-~]+/g, encodeURI),
  };
}

// ([url][, options][, callback]) as [options, callback].
function requestArguments(args) {
  const url = typeof args[0] === 'string' ? args[0] : args[0]?.href;
  const rest = url ? args.slice(1) : args;
  const [options, callback] = typeof rest[0] === 'function' ? [{}, rest[0]] : rest;
  return [{ ...(url && urlOptions(url)), ...options }, callback];
}

function agentFor({ agent, createConnection }) {
  if (agent === false) return new Agent();
  if (agent == null) return createConnection ? undefined : require('http').globalAgent;
  if (typeof agent.addRequest === 'function') return agent;
  throw invalidArgType('options.agent', ['Agent-like Object', 'undefined', 'false'], agent);
}

function addHeaders(request, { headers, host, port, auth, setHost }) {
  for (const [name, value] of headerPairs(headers)) request.appendHeader(name, value);
  if (Array.isArray(headers)) return request._implicitHeader();
  if (setHost !== false && !request.hasHeader('host')) {
    const name = isIP(host) === 6 ? `[${host}]` : host;
    request.setHeader('Host', Number(port) === 80 ? name : `${name}:${port}`);
  }
  if (auth && !request.hasHeader('authorization')) {
    request.setHeader('Authorization', `Basic ${Buffer.from(auth).toString('base64')}`);
  }
  if (request.hasHeader('expect')) request._implicitHeader();
}

function ClientRequest(...args) {
  OutgoingMessage.call(this);
  const [{ signal, ...options }, callback] = requestArguments(args);
  refuseOptions(options, 'http.request', [
    'insecureHTTPParser',
    'joinDuplicateHeaders',
    'uniqueHeaders',
  ]);
  this.agent = agentFor(options);
  this.path = String(options.path || '/');
  if (/[^!-\xff]/.test(this.path)) throw ioError('ERR_UNESCAPED_CHARACTERS');
  this.protocol = options.protocol || 'http:';
  if (this.protocol !== 'http:') throw ioError('ERR_INVALID_PROTOCOL', this.protocol);
  options.port ||= options.defaultPort || this.agent?.defaultPort || 80;
  this.host = options.host = options.hostname || options.host || 'localhost';
  validateString(this.host, 'options.host');
  validateHeaderName(options.method || 'GET', 'Method');
  this.method = (options.method || 'GET').toUpperCase();
  if (options.timeout !== undefined) this.timeout = getTimerDuration(options.timeout, 'timeout');
  this._awaitsTimeout = this.timeout !== undefined || Boolean(this.agent?.options?.timeout);
  this.maxHeaderSize = options.maxHeaderSize;
  this.res = null;
  this.aborted = this.reusedSocket = false;
  this.shouldKeepAlive = Boolean(this.agent?.keepAlive) || Number.isFinite(this.agent?.maxSockets);
  this[kOutput].mayChunk = !usuallyBodiless.includes(this.method);
  if (signal) addAbortSignal(signal, this);
  if (callback) this.once('response', callback);
  addHeaders(this, options);
  if (this.agent) this.agent.addRequest(this, options);
  else this.onSocket(options.createConnection({ ...options, path: options.socketPath }));
}

// The request was destroyed before it had its socket.
function giveUp(request, socket) {
  const report = (cause) => {
    const error = cause ?? (request.aborted ? null : resetError('socket hang up'));
    if (error && !socket._hadError) request.emit('error', error);
    emitClose(request);
  };
  if (request.agent && !socket.destroyed) {
    request[kExchange].stopListening();
    socket.emit('free');
    return report(request[kCause]);
  }
  finished(socket.destroy(request[kCause]), (error) =>
    report(error?.code === 'ERR_STREAM_PREMATURE_CLOSE' ? null : error),
  );
}

function withSocket(request, action) {
  if (request.socket) action(request.socket);
  else request.once('socket', action);
}

inherit(ClientRequest, OutgoingMessage, {
  onSocket(socket) {
    this[kExchange] = new ClientExchange(this, socket);
    process.nextTick(() => (this.destroyed ? giveUp(this, socket) : this[kExchange].start()));
  },
  _implicitHeader() {
    this[kOutput].fixHead(`${this.method} ${this.path} HTTP/1.1`, this[kHeaders].values());
  },
  abort() {
    if (this.aborted) return;
    this.aborted = true;
    process.nextTick(() => this.emit('abort'));
    this.destroy();
  },
  destroy(error) {
    if (this.destroyed) return this;
    this.destroyed = true;
    this[kCause] = error;
    this.res?._dump();
    this.socket?.destroy(error);
    return this;
  },
  setTimeout(durationMs, callback) {
    if (this[kExchange]?.responseEnded) return this;
    const delayMs = getTimerDuration(durationMs, 'msecs');
    this._awaitsTimeout = true;
    if (callback) this.once('timeout', callback);
    withSocket(this, (socket) => {
      if (socket.connecting) socket.once('connect', () => socket.setTimeout(delayMs));
      else socket.setTimeout(delayMs);
    });
    return this;
  },
  setNoDelay(enabled) {
    withSocket(this, (socket) => socket.setNoDelay(enabled));
  },
});
declareUnsupported(ClientRequest.prototype, 'request', 'clearTimeout setSocketKeepAlive');
declareUnsupportedValues(
  ClientRequest.prototype,
  'request',
  `insecureHTTPParser joinDuplicateHeaders maxHeadersCount parser socketPath timeoutCb
   upgradeOrConnect`,
);

module.exports = { ClientRequest };
