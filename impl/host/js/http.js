const { Agent, globalAgent } = require('internal/http/agent');
const { IncomingMessage } = require('internal/http/incoming');
const { OutgoingMessage } = require('internal/http/outgoing');
const protocol = require('internal/http/protocol');
const { ClientRequest } = require('internal/http/request');
const { ServerResponse } = require('internal/http/response');
const { Server } = require('internal/http/server');
const { declareUnsupported } = require('internal/unsupported');

module.exports = {
  Agent,
  ClientRequest,
  IncomingMessage,
  METHODS: protocol.METHODS,
  OutgoingMessage,
  STATUS_CODES: protocol.STATUS_CODES,
  Server,
  ServerResponse,
  createServer: (options, onRequest) => new Server(options, onRequest),
  get: (...args) => new ClientRequest(...args).end(),
  globalAgent,
  maxHeaderSize: protocol.maxHeaderSize,
  request: (...args) => new ClientRequest(...args),
  validateHeaderName: protocol.validateHeaderName,
  validateHeaderValue: protocol.validateHeaderValue,
};
declareUnsupported(
  module.exports,
  'http',
  'CloseEvent MessageEvent WebSocket setGlobalProxyFromEnv setMaxIdleHTTPParsers',
);
