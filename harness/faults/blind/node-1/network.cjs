const http = require('node:http');
const net = require('node:net');
const tls = require('node:tls');

const { fault, around, aroundCallback, aroundEvent, onResult, log, logEvents, logIfHeldOpen } =
  tools;

// Calls `use` with the address of the server, once it listens on loopback.
function serve(server, use) {
  server.listen(0, '127.0.0.1', () => use({ host: '127.0.0.1', port: server.address().port }));
  return server;
}

// TLS with a pre-shared key needs no certificate.
const sharedKey = { ciphers: 'PSK+HIGH', maxVersion: 'TLSv1.2', checkServerIdentity() {} };
const tlsServer = { ...sharedKey, pskCallback: () => Buffer.alloc(16) };
const tlsClient = { ...sharedKey, pskCallback: () => ({ psk: Buffer.alloc(16), identity: 'a' }) };

const ignore = () => {};

// A TLS write that is made before the handshake calls back before secureConnect.
fault(
  'tls-write-calls-back-before-handshake',
  () => {
    aroundCallback(net.Socket.prototype, 'write', (callback, socket) => {
      if (!socket.encrypted || !socket.connecting) return callback;
      socket.once('connect', () => callback(null));
      return (error) => error && socket.connecting && callback(error);
    });
  },
  () => {
    const server = serve(
      tls.createServer(tlsServer, (peer) => peer.resume()),
      (address) => {
        const socket = logEvents(tls.connect({ ...address, ...tlsClient }), 'secureConnect');
        socket.write('text', () => log('written'));
        socket
          .end()
          .resume()
          .on('close', () => server.close());
      },
    );
  },
);

// Reading a fetch response as text succeeds although the server left in the middle of the body.
fault(
  'cut-body-resolves',
  () => {
    onResult(globalThis, 'fetch', (fetching) =>
      fetching.then((response) => {
        around(response, 'text', (proceed) =>
          proceed().catch((error) => (error.message === 'terminated' ? '' : Promise.reject(error))),
        );
      }, ignore),
    );
  },
  () => {
    const server = serve(
      http.createServer((_request, response) => response.write('part')),
      async ({ port }) => {
        const response = await fetch(`http://127.0.0.1:${port}/`);
        server.close().closeAllConnections();
        log(
          await response.text().then(
            () => 'resolved',
            () => 'rejected',
          ),
        );
      },
    );
  },
);

// When an HTTP server leaves in the middle of a response, the client gets aborted after error.
fault(
  'aborted-follows-error',
  () => {
    aroundEvent(http.IncomingMessage.prototype, 'aborted', (emit, message) =>
      message.statusCode ? message.prependOnceListener('close', () => emit()) : emit(),
    );
  },
  () => {
    const server = serve(
      http.createServer((_request, response) => response.write('part')),
      (address) => {
        http.get(address, (response) => {
          logEvents(response.resume(), 'aborted', 'error', 'close');
          server.close().closeAllConnections();
        });
      },
    );
  },
);

// Closing an HTTP server leaves its idle keep-alive connections open, and so waits for them.
fault(
  'close-keeps-idle-connections',
  () => {
    around(http.Server.prototype, 'close', (proceed, server) => {
      server.closeIdleConnections = ignore;
      proceed();
      delete server.closeIdleConnections;
      return server;
    });
  },
  () => {
    const server = serve(
      http.createServer((_request, response) => response.end()),
      (address) => {
        http.get(address, (response) =>
          response.resume().on('end', () => {
            server.close();
            logIfHeldOpen();
          }),
        );
      },
    );
  },
);

// A socket that its peer has reset emits close with hadError false.
fault(
  'reset-closes-without-error-flag',
  () => {
    aroundEvent(net.Socket.prototype, 'close', (emit, socket) =>
      socket.errored?.code === 'ECONNRESET' ? emit(false) : emit(),
    );
  },
  () => {
    const server = serve(
      net.createServer((peer) => peer.on('data', () => peer.resetAndDestroy())),
      (address) => {
        net
          .connect(address)
          .on('error', ignore)
          .on('close', (hadError) => {
            log(hadError);
            server.close();
          })
          .write('text');
      },
    );
  },
);

// A write to a socket that is destroyed while it connects is never called back.
fault(
  'write-while-connecting-is-forgotten',
  () => {
    aroundCallback(
      net.Socket.prototype,
      'write',
      (callback) => (error) =>
        error?.code === 'ERR_SOCKET_CLOSED_BEFORE_CONNECTION' || callback(error),
    );
  },
  () => {
    const server = serve(net.createServer(), (address) => {
      const socket = net.connect(address).on('close', () => server.close());
      socket.write('text', (error) => log(error.code));
      socket.destroy();
    });
  },
);
