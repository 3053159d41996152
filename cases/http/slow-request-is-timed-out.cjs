// claim: A request that stays incomplete past requestTimeout gives clientError.
// rules: HTTP-8
// needs: http, http-extras, net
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
  const options = { requestTimeout: 2, headersTimeout: 1, connectionsCheckingInterval: 1 };
  const server = http.createServer(options).on('clientError', (error, peer) => {
    console.log(error.code);
    peer.destroy();
    server.close();
  });
  net
    .connect(await listen(server))
    .on('error', () => {})
    .resume()
    .write('GET / HTTP/1.1\r\n');
})();
