const { fault, around, aroundEvent, log, logEvents } = tools;

const HOST = '127.0.0.1';

// Starts a server on loopback, and passes its address on.
function serve(server, connect) {
  server.listen(0, HOST, () => connect({ host: HOST, port: server.address().port }));
}

// A response that is ended after its client has left emits 'finish', after 'close'.
fault(
  'response-finishes-after-client-left',
  () => {
    around(require('node:http').ServerResponse.prototype, 'end', (proceed, response) => {
      const isLate = response.destroyed && !response.writableEnded;
      const result = proceed();
      if (isLate) process.nextTick(() => response.emit('finish'));
      return result;
    });
  },
  () => {
    const http = require('node:http');
    let client;
    const server = http.createServer((_request, response) => {
      logEvents(response, 'finish', 'close');
      response.on('close', () => setImmediate(() => response.end('late')));
      client.destroy();
      server.close();
    });
    serve(server, (address) => {
      client = http.get(address).on('error', () => {});
    });
  },
);

// When the server leaves in the middle of a body, the client's response emits 'end', not 'error'.
fault(
  'cut-response-ends-cleanly',
  () => {
    const { prototype } = require('node:http').IncomingMessage;
    aroundEvent(prototype, 'error', (emit, message, error) => {
      const isCut = message.statusCode && !message.complete && error?.code === 'ECONNRESET';
      return isCut ? message.emit('end') : emit();
    });
  },
  () => {
    const http = require('node:http');
    const server = http.createServer((_request, response) => response.write('part'));
    serve(server, (address) => {
      http.get(address, (response) => {
        logEvents(response, 'end', 'error', 'close').resume();
        server.close().closeAllConnections();
      });
    });
  },
);

// A fetch stops listening to its signal once the headers are in, so a read of the body hangs on.
fault(
  'fetch-ignores-abort-after-headers',
  () => {
    around(globalThis, 'fetch', (proceed, _self, resource, options) => {
      const signal = options?.signal;
      if (!(signal instanceof AbortSignal) || signal.aborted) return proceed();
      const inner = new AbortController();
      const forward = () => inner.abort(signal.reason);
      signal.addEventListener('abort', forward);
      const fetching = proceed(resource, { ...options, signal: inner.signal });
      return fetching.finally(() => signal.removeEventListener('abort', forward));
    });
  },
  () => {
    const server = require('node:http').createServer((_request, response) => {
      response.write('first');
      const timer = setTimeout(() => response.end('last'), 1000);
      response.on('close', () => clearTimeout(timer));
    });
    serve(server, async ({ host, port }) => {
      const controller = new AbortController();
      const response = await fetch(`http://${host}:${port}/`, { signal: controller.signal });
      const reading = response.text().catch((error) => error.name);
      controller.abort();
      log(await reading);
      server.close().closeAllConnections();
    });
  },
);

// Writes that are cancelled by destroying a socket call back after its 'close', not before.
fault(
  'cancelled-write-calls-back-after-close',
  () => {
    const { prototype } = require('node:net').Socket;
    const closed = new WeakSet();
    aroundEvent(prototype, 'close', (emit, socket) => {
      closed.add(socket);
      return emit();
    });
    around(prototype, 'write', (proceed, socket, ...args) => {
      if (typeof args.at(-1) !== 'function' || socket._isStdio) return proceed();
      const callback = args.pop();
      let isPending = false;
      const result = proceed(...args, (...results) => {
        if (isPending && socket.destroyed && !closed.has(socket)) {
          socket.once('close', () => process.nextTick(callback, ...results));
        } else callback(...results);
      });
      isPending = !socket.destroyed && socket.writableLength > 0;
      return result;
    });
  },
  () => {
    const net = require('node:net');
    const server = net.createServer((socket) => {
      socket.write(Buffer.alloc(2 ** 25), () => log('first callback'));
      socket.write('more', () => log('second callback'));
      logEvents(socket, 'close').destroy();
      server.close();
    });
    serve(server, (address) => {
      const client = net.connect(address).resume();
      client.on('error', () => {});
    });
  },
);

// A socket that its peer resets emits 'end' before the error, as if the peer had ended it.
fault(
  'reset-socket-emits-end-first',
  () => {
    aroundEvent(require('node:net').Socket.prototype, 'error', (emit, socket, error) => {
      const isReset = error?.code === 'ECONNRESET' && error.syscall === 'read';
      if (isReset && !socket.readableEnded) socket.emit('end');
      return emit();
    });
  },
  () => {
    const net = require('node:net');
    const server = net.createServer((socket) => {
      socket.once('data', () => socket.resetAndDestroy());
      server.close();
    });
    serve(server, (address) => {
      logEvents(net.connect(address), 'end', 'error', 'close').resume().write('text');
    });
  },
);

// A TLS client whose peer leaves during the handshake closes without an 'error'.
fault(
  'tls-handshake-cut-has-no-error',
  () => {
    const tls = require('node:tls');
    around(tls, 'connect', (proceed) => {
      const socket = proceed();
      let isSecure = false;
      socket.once('secureConnect', () => {
        isSecure = true;
      });
      aroundEvent(socket, 'error', (emit, _self, error) =>
        !isSecure && error?.code === 'ECONNRESET' ? false : emit(),
      );
      return socket;
    });
  },
  () => {
    const server = require('node:net').createServer((socket) => {
      socket.once('data', () => socket.end());
      server.close();
    });
    serve(server, (address) => logEvents(require('node:tls').connect(address), 'error', 'close'));
  },
);
