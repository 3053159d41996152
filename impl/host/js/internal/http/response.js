// http.ServerResponse.

const { inherit } = require('internal/inherit');
const { ioError } = require('internal/io_errors');
const { OutgoingMessage, kHeaders, kOutput, requireOpenHead } = require('internal/http/outgoing');
const protocol = require('internal/http/protocol');
const { declareUnsupported } = require('internal/unsupported');

const kAwaitsContinue = Symbol('the client awaits 100 Continue');

function ServerResponse(request) {
  OutgoingMessage.call(this);
  this.req = request;
  this.sendDate = true;
  this[kAwaitsContinue] = false;
  this[kOutput].hasBody = request.method !== 'HEAD';
  this[kOutput].mayChunk = request.httpVersion === '1.1';
}

// Headers given to writeHead() alone are sent as they are, and getHeader() does not see them.
function withHeaders(response, pairs) {
  for (const [name, value] of pairs) {
    protocol.validateHeaderName(name);
    protocol.validateHeaderValue(name, value);
  }
  const stored = response[kHeaders];
  if (stored.size === 0) return pairs;
  for (const [name] of pairs) stored.delete(name.toLowerCase());
  for (const [name, value] of pairs) response.appendHeader(name, value);
  return stored.values();
}

inherit(ServerResponse, OutgoingMessage, {
  statusCode: 200,
  statusMessage: undefined,
  writeHead(givenCode, ...rest) {
    requireOpenHead(this, 'write');
    const code = givenCode | 0;
    if (code < 100 || code > 999) throw ioError('ERR_HTTP_INVALID_STATUS_CODE', givenCode);
    if (typeof rest[0] === 'string') this.statusMessage = rest.shift();
    else this.statusMessage ||= protocol.STATUS_CODES[code] ?? 'unknown';
    protocol.validateText(this.statusMessage, 'statusMessage');
    this.statusCode = code;
    if (code < 200 || code === 204 || code === 304) this[kOutput].hasBody = false;
    // A client that was not told to continue may or may not send its body.
    if (this[kAwaitsContinue]) this.shouldKeepAlive = false;
    const pairs = withHeaders(this, protocol.headerPairs(rest[1] ?? rest[0]));
    this[kOutput].fixHead(`HTTP/1.1 ${code} ${this.statusMessage}`, pairs);
    return this;
  },
  _implicitHeader() {
    this.writeHead(this.statusCode);
  },
  writeContinue(callback) {
    this[kAwaitsContinue] = false;
    this[kOutput].sendRaw('HTTP/1.1 100 Continue\r\n\r\n', callback);
  },
  writeProcessing(callback) {
    this[kOutput].sendRaw('HTTP/1.1 102 Processing\r\n\r\n', callback);
  },
});
declareUnsupported(
  ServerResponse.prototype,
  'response',
  'assignSocket detachSocket writeEarlyHints writeHeader',
);

module.exports = { ServerResponse, kAwaitsContinue };
