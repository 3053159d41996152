// One client of an HTTP server: its requests as they are parsed, and its responses in their order.

const { asBuffer } = require('internal/buffer/index');
const { ioError } = require('internal/io_errors');
const { addBody, beginMessage, endMessage, kThrottled } = require('internal/http/incoming');
const { emitClose, kOutput } = require('internal/http/outgoing');
const protocol = require('internal/http/protocol');
const { kAwaitsContinue } = require('internal/http/response');
const { Socket, consume, startReading, stopReading } = require('internal/net/socket');
const { Queue } = require('internal/queue');

const refusals = { HPE_HEADER_OVERFLOW: 431, ERR_HTTP_REQUEST_TIMEOUT: 408 };

class ServerConnection {
  #exchanges = new Queue(); // Responses that have not finished. The first has the socket.
  #request = null; // The one being parsed.
  #heldSize = 0;
  #keptAlive = false;
  #direct = false;
  #stopped = false;
  #failed = false;
  #inListener = false; // It stays set after a `request` listener has thrown, which ends parsing.
  #listeners;
  #onGone;
  // When the unfinished request began. A connection that has sent nothing yet counts as one.
  #startedMs = performance.now();

  constructor(server, socket, types, onGone) {
    this.server = server;
    this.socket = socket;
    this.types = types;
    this.#onGone = onGone;
    this.parser = binding('http').openRequestParser(
      server.maxHeaderSize || protocol.maxHeaderSize,
      false,
    );
    socket.server = server;
    if (server.timeout) socket.setTimeout(server.timeout);
    this.#listeners = {
      timeout: () => this.#onTimeout(),
      data: (bytes) => this.#onInput(bytes),
      error: (error) => this.#fail(error),
      end: () => this.#onEnd(),
      close: () => this.#onClose(),
      drain: () => this.#onDrain(),
      resume: () =>
        socket[kThrottled] ? socket.pause() : socket._handle && startReading(socket._handle),
      pause: () => this.#direct && socket._handle && stopReading(socket._handle),
    };
    for (const [event, listener] of Object.entries(this.#listeners)) socket.on(event, listener);
    if (socket instanceof Socket && socket._handle) this.#readDirectly();
  }

  // Node's parser takes bytes before the stream does, which spares ticks, until someone else
  // listens for them.
  #readDirectly() {
    const { socket } = this;
    this.#direct = true;
    socket._handle.onagain = () => this.#parse();
    consume(socket, this.#listeners.data);
    socket.on('newListener', (event) => {
      if (event === 'data' || event === 'readable') this.#readThroughStream();
    });
  }

  #readThroughStream() {
    this.#direct = false;
    consume(this.socket, null);
  }

  get isIdle() {
    return this.#startedMs === null && (this.socket._httpMessage?.finished ?? true);
  }

  expireIfLate() {
    if (this.#startedMs === null) return;
    const { headersTimeout, requestTimeout } = this.server;
    const limitMs = (!this.#request && headersTimeout) || requestTimeout;
    if (limitMs > 0 && performance.now() - this.#startedMs > limitMs) {
      this.#startedMs = null;
      this.#fail(ioError('ERR_HTTP_REQUEST_TIMEOUT'));
    }
  }

  #onInput(bytes) {
    if (this.#inListener) return this.#onParseError('listener');
    this.parser.feed(bytes);
    this.#parse();
  }

  // When reading directly, ticks and microtasks run after each piece of body, but not after a head.
  #parse() {
    while (!this.#stopped) {
      const event = protocol.nextEvent(this.parser, true);
      if (this.parser.inMessage()) this.#startedMs ??= performance.now();
      if (!event) return;
      if (event.type === 'error') return this.#onParseError(event.cause);
      if (event.type === 'head') {
        this.#inListener = true;
        this.#onHead(event);
        this.#inListener = false;
      } else if (event.type === 'end') {
        this.#onRequestEnd(event);
      } else {
        const handle = this.#direct && this.socket._handle;
        if (handle) handle.callAgain();
        addBody(this.#request, this.socket, event);
        if (handle) return;
      }
    }
  }

  #onParseError(cause) {
    this.#stopped = true;
    this.#fail(protocol.parseError(cause));
  }

  #onRequestEnd(event) {
    const request = this.#request;
    this.#request = this.#startedMs = null;
    endMessage(request, this.socket, event);
  }

  #onHead(event) {
    const { server, socket } = this;
    if (!protocol.METHODS.includes(event.line[0])) return this.#onParseError('method');
    const request = beginMessage(this.types.IncomingMessage, socket, event);
    [request.method, request.url] = event.line;
    this.#request = request;
    if (this.#keptAlive) socket.setTimeout(server.timeout || 0);
    this.#keptAlive = false;
    request.upgrade =
      request.method === 'CONNECT' || (request.upgrade && server.listenerCount('upgrade') > 0);
    if (request.upgrade) return this.#handOver(request);

    if (socket._writableState.needDrain || this.#heldSize >= socket.writableHighWaterMark) {
      socket[kThrottled] = true;
      socket.pause();
    }
    const response = new this.types.ServerResponse(request);
    response.shouldKeepAlive = event.keepAlive;
    if (server.keepAliveTimeout) {
      const seconds = Math.floor(server.keepAliveTimeout / 1000);
      response[kOutput].keepAliveHint = `Keep-Alive: timeout=${seconds}\r\n`;
    }
    response[kOutput].onHeldChange = (change) => {
      this.#heldSize += change;
      this.#onDrain();
    };
    this.#exchanges.push(response);
    if (this.#exchanges.size === 1) this.#giveSocket(response);
    response.on('finish', () => this.#onFinish(request, response));
    this.#dispatch(request, response);
  }

  #dispatch(request, response) {
    const { server } = this;
    const { host, expect } = request.headers;
    const isCurrent = request.httpVersion === '1.1';
    if (isCurrent && server.requireHostHeader && host === undefined) {
      response.writeHead(400, { Connection: 'close' }).end();
    } else if (!isCurrent || expect === undefined) {
      server.emit('request', request, response);
    } else if (protocol.hasToken(expect, '100-continue')) {
      response[kAwaitsContinue] = true;
      if (server.emit('checkContinue', request, response)) return;
      response.writeContinue();
      server.emit('request', request, response);
    } else if (!server.emit('checkExpectation', request, response)) {
      response.writeHead(417).end();
    }
  }

  // The connection stops speaking HTTP.
  #handOver(request) {
    const { socket } = this;
    this.#stopped = true;
    endMessage(request, socket, { fields: [] });
    for (const [event, listener] of Object.entries(this.#listeners)) socket.off(event, listener);
    this.#readThroughStream();
    this.#onGone();
    socket.readableFlowing = null;
    const event = request.method === 'CONNECT' ? 'connect' : 'upgrade';
    if (!this.server.emit(event, request, socket, asBuffer(this.parser.rest()))) socket.destroy();
  }

  #giveSocket(response) {
    const { socket } = this;
    socket._httpMessage = response;
    response.socket = socket;
    socket.on('close', closeResponse);
    response.emit('socket', socket);
    response[kOutput].flush();
  }

  #onFinish(request, response) {
    const { server, socket } = this;
    if (this.#exchanges.first === response) this.#exchanges.shift();
    if (!request._consuming && !request._readableState.resumeScheduled) request._dump();
    socket.off('close', closeResponse);
    socket._httpMessage = response.socket = null;
    process.nextTick(emitClose, response);
    if (response[kOutput].isLast) {
      socket.destroySoon();
    } else if (this.#exchanges.size > 0) {
      this.#giveSocket(this.#exchanges.first);
    } else if (server.keepAliveTimeout > 0) {
      socket.setTimeout(server.keepAliveTimeout + server.keepAliveTimeoutBuffer);
      this.#keptAlive = true;
    }
  }

  #onDrain() {
    const { socket } = this;
    if (socket[kThrottled] && this.#heldSize <= socket.writableHighWaterMark) {
      socket[kThrottled] = false;
      socket.resume();
    }
    const response = socket._httpMessage;
    if (response?.writableLength === 0) response[kOutput].reportDrain();
  }

  #onTimeout() {
    const { socket } = this;
    const heard = [this.#request, socket._httpMessage, this.server].map((one) =>
      one?.emit('timeout', socket),
    );
    if (!heard.some(Boolean)) socket.destroy();
  }

  #onEnd() {
    if (!this.#stopped && this.parser.inMessage()) this.#onParseError('end');
    else this.socket.end();
  }

  #onClose() {
    const responses = this.#exchanges.takeAll();
    this.#stopped = true;
    this.#onGone();
    for (const { req: request } of responses) request.destroy(protocol.resetError('aborted'));
    for (const waiting of responses.slice(1)) waiting.destroy(protocol.resetError('aborted'));
  }

  // Only a connection's first error is reported.
  #fail(error) {
    const { socket } = this;
    if (this.#failed) return;
    this.#failed = true;
    if (this.server.emit('clientError', error, socket)) return;
    if (socket.writable && !socket._httpMessage?.[kOutput].headSent) {
      const status = refusals[error.code] ?? 400;
      socket.write(
        `HTTP/1.1 ${status} ${protocol.STATUS_CODES[status]}\r\nConnection: close\r\n\r\n`,
      );
    }
    socket.destroy(error);
  }
}

function closeResponse() {
  emitClose(this._httpMessage);
}

module.exports = { ServerConnection };
