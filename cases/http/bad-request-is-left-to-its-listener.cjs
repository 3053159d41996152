// claim: clientError leaves the socket open for its listener.
// rules: HTTP-8
// needs: http, http-extras, immediates, net
// tier: stable

const http = require('node:http');
const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = http.createServer().on('clientError', (_, peer) =>
    setImmediate(() => {
      console.log('destroyed', peer.destroyed);
      peer.end();
      server.close();
    }),
  );
  net
    .connect(await listen(server))
    .resume()
    .write('Not HTTP\r\n\r\n');
})();
