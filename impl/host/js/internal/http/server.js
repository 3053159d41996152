// http.Server.

const { unsupported } = require('internal/errors');
const { inherit } = require('internal/inherit');
const { refuseOptions } = require('internal/net/addresses');
const { validateInteger, validateObject } = require('internal/validators');
const { IncomingMessage } = require('internal/http/incoming');
const { ServerResponse } = require('internal/http/response');
const { ServerConnection } = require('internal/http/server_connection');
const { declareUnsupportedValues } = require('internal/unsupported');
const net = require('net');

const kConnections = Symbol('connections');
const kChecker = Symbol('checker');

const usualDurations = {
  connectionsCheckingInterval: 30_000,
  headersTimeout: 60_000,
  keepAliveTimeout: 5000,
  keepAliveTimeoutBuffer: 1000,
  requestTimeout: 300_000,
};

function Server(given, onRequest) {
  if (!(this instanceof Server)) return new Server(given, onRequest);
  const [options, listener] = typeof given === 'function' ? [{}, given] : [given ?? {}, onRequest];
  validateObject(options, 'options');
  const refused = `insecureHTTPParser joinDuplicateHeaders optimizeEmptyRequests
    rejectNonStandardBodyWrites shouldUpgradeCallback uniqueHeaders`;
  refuseOptions(options, 'http.createServer', refused.split(/\s+/));
  net.Server.call(this, { ...options, allowHalfOpen: true, noDelay: options.noDelay ?? true });
  for (const [name, usual] of Object.entries(usualDurations)) {
    this[name] = options[name] ?? usual;
    validateInteger(this[name], name, 0);
  }
  if (options.headersTimeout === undefined)
    this.headersTimeout = Math.min(this.headersTimeout, this.requestTimeout);
  this.maxHeaderSize = options.maxHeaderSize;
  this.requireHostHeader = options.requireHostHeader ?? true;
  this.timeout = 0;
  if (listener) this.on('request', listener);

  const types = { IncomingMessage, ServerResponse, ...options };
  const connections = new Set();
  this[kConnections] = connections;
  this.on('connection', (socket) => {
    const connection = new ServerConnection(this, socket, types, () =>
      connections.delete(connection),
    );
    connections.add(connection);
  });
  this.on('listening', () => {
    const check = () => {
      for (const connection of connections) connection.expireIfLate();
    };
    clearInterval(this[kChecker]);
    this[kChecker] = setInterval(check, this.connectionsCheckingInterval).unref();
  });
}

inherit(Server, net.Server, {
  close(callback) {
    this.closeIdleConnections();
    clearInterval(this[kChecker]);
    return net.Server.prototype.close.call(this, callback);
  },
  closeAllConnections() {
    for (const { socket } of this[kConnections]) socket.destroy();
  },
  closeIdleConnections() {
    for (const { socket, isIdle } of this[kConnections]) if (isIdle) socket.destroy();
  },
  setTimeout(durationMs, callback) {
    this.timeout = durationMs;
    return callback ? this.on('timeout', callback) : this;
  },
  get maxRequestsPerSocket() {
    return 0;
  },
  set maxRequestsPerSocket(limit) {
    if (limit) throw unsupported('server.maxRequestsPerSocket');
  },
});
declareUnsupportedValues(
  Server.prototype,
  'server',
  `httpAllowHalfOpen insecureHTTPParser joinDuplicateHeaders maxHeadersCount
   rejectNonStandardBodyWrites shouldUpgradeCallback`,
);

module.exports = { Server };
