// One request's use of a socket, from when it is lent until it is given back or closes.

const { asBuffer } = require('internal/buffer/index');
const { IncomingMessage, addBody, beginMessage, endMessage } = require('internal/http/incoming');
const { emitClose, kOutput } = require('internal/http/outgoing');
const { maxHeaderSize, nextEvent, parseError, resetError } = require('internal/http/protocol');

// Node asks this even of the answer to a HEAD request, which never has a body.
const isDelimited = ({ headers, statusCode }) =>
  'content-length' in headers || 'transfer-encoding' in headers || [204, 304].includes(statusCode);

class ClientExchange {
  responseEnded = false;
  #parser = null;
  #message = null; // The one being parsed, which may be an interim response.
  #listeners = {
    error: (error) => this.#onError(error),
    data: (bytes) => this.#onInput(bytes),
    end: () => this.#onEnd(),
    close: () => this.#onClose(),
    drain: () => this.request[kOutput].reportDrain(),
    timeout: () => this.#onTimeout(),
  };

  constructor(request, socket) {
    this.request = request;
    this.socket = socket;
    socket._httpMessage = request;
    socket.on('error', this.#listeners.error);
  }

  start() {
    const { request, socket } = this;
    const limit = request.maxHeaderSize || maxHeaderSize;
    this.#parser = binding('http').openResponseParser(limit, request.method === 'HEAD');
    request.socket = socket;
    for (const event of ['data', 'end', 'close', 'drain', 'timeout']) {
      socket.on(event, this.#listeners[event]);
    }
    request.emit('socket', socket);
    request[kOutput].flush();
  }

  stopListening(events = Object.keys(this.#listeners)) {
    for (const event of events) this.socket.off(event, this.#listeners[event]);
  }

  #stopParsing() {
    this.#parser = null;
    this.stopListening(['data', 'end', 'drain']);
  }

  // A body with no stated length ends with its connection.
  #finishParsing() {
    const event = this.#parser?.finish();
    this.#stopParsing();
    if (event?.type === 'end') endMessage(this.#message, this.socket, event);
  }

  #report(error) {
    this.socket._hadError = true;
    this.request.emit('error', error);
  }

  #onInput(bytes) {
    this.#parser.feed(bytes);
    while (this.#parser) {
      const event = nextEvent(this.#parser, false);
      if (!event) return;
      if (event.type === 'head') this.#onHead(event);
      else if (event.type === 'body') addBody(this.#message, this.socket, event);
      else if (event.type === 'end') {
        if (this.#message === this.request.res) this.#stopParsing();
        endMessage(this.#message, this.socket, event);
      } else {
        this.#stopParsing();
        this.socket.destroy();
        this.#report(parseError(event.cause));
      }
    }
  }

  #onHead(event) {
    const { request } = this;
    const response = beginMessage(IncomingMessage, this.socket, event);
    this.#message = response;
    response.statusCode = Number(event.line[0]);
    response.statusMessage = event.line[1];
    response.upgrade =
      request.method === 'CONNECT' || (response.upgrade && response.statusCode === 101);
    if (response.statusCode < 200 && response.statusCode !== 101) return this.#onInterim(response);
    request.res = response;
    if (response.upgrade) return this.#handOver(response);
    request.shouldKeepAlive &&= event.keepAlive && isDelimited(response);
    response.req = request;
    response.on('end', () => this.#onResponseEnd(response));
    request.on(
      'finish',
      () => this.responseEnded && request.shouldKeepAlive && !request.destroyed && this.#giveBack(),
    );
    if (request.aborted || !request.emit('response', response)) response._dump();
  }

  #onInterim(response) {
    const names =
      'statusCode statusMessage httpVersion httpVersionMajor httpVersionMinor headers rawHeaders';
    if (response.statusCode === 100) this.request.emit('continue');
    const information = names.split(' ').map((name) => [name, response[name]]);
    this.request.emit('information', Object.fromEntries(information));
  }

  // The connection stops speaking HTTP.
  #handOver(response) {
    const { request, socket } = this;
    const rest = asBuffer(this.#parser.rest());
    const event = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    endMessage(response, socket, { fields: [] });
    this.#stopParsing();
    if (request.listenerCount(event) === 0) return socket.destroy();
    this.stopListening();
    socket.emit('agentRemove');
    socket._httpMessage = socket.readableFlowing = null;
    request.emit(event, response, socket, rest);
    emitClose(request);
  }

  #onResponseEnd(response) {
    const { request, socket } = this;
    this.responseEnded = true;
    this.stopListening(['timeout']);
    if (!request.shouldKeepAlive) {
      if (socket.writable) socket.destroySoon();
    } else if (request.writableFinished && !response.aborted) {
      this.#giveBack();
    }
  }

  #giveBack() {
    const { request, socket } = this;
    socket.setTimeout(0);
    this.stopListening();
    request.destroyed = true;
    request.res.socket = null;
    process.nextTick(() => {
      emitClose(request);
      socket.emit('free');
    });
  }

  // A request hears of only its first time-out, and its response of each.
  #onTimeout() {
    const { request } = this;
    if (request._awaitsTimeout) {
      request._awaitsTimeout = false;
      request.emit('timeout');
    }
    request.res?.emit('timeout');
  }

  #reportHangUp() {
    if (!this.request.res && !this.socket._hadError) this.#report(resetError('socket hang up'));
  }

  #onError(error) {
    this.#report(error);
    this.#finishParsing();
    this.socket.destroy();
  }

  #onEnd() {
    this.#reportHangUp();
    this.#finishParsing();
    this.socket.destroy();
  }

  #onClose() {
    const { request } = this;
    const response = request.res;
    request.destroyed = true;
    this.#reportHangUp();
    if (response && !response.complete) response.destroy(resetError('aborted'));
    emitClose(request);
    this.#finishParsing();
  }
}

module.exports = { ClientExchange };
