// claim: A response without a length ends well when its connection does.
// rules: HTTP-4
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
  const server = net.createServer((peer) =>
    peer.once('data', () => peer.end('HTTP/1.1 200 OK\r\n\r\nbody')),
  );
  http.get(await listen(server), (response) => {
    for (const name of ['aborted', 'end', 'close']) response.on(name, () => console.log(name));
    response.on('error', (error) => console.log('error', error.code ?? error.message));
    response.resume();
    server.close();
  });
})();
