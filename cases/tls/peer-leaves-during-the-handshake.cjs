// claim: A peer that ends during the handshake destroys the client ahead of its end listeners, and error and close follow.
// rules: TLS-2
// needs: net, tls
// tier: stable

const net = require('node:net');
const tls = require('node:tls');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = net.createServer((peer) => peer.once('data', () => peer.end()));
  const client = tls.connect(await listen(server));
  client.on('end', () => console.log('end, destroyed', client.destroyed));
  client.on('close', () => console.log('close'));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
  client.on('close', () => server.close());
})();
