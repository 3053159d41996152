// claim: An abort destroys a connected socket at once, and error and close follow.
// rules: NET-13
// needs: abort, net, net-extras
// tier: stable

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const stop = new AbortController();
  const server = net.createServer((peer) => peer.on('error', () => {}).resume());
  const client = net.connect({ ...(await listen(server)), signal: stop.signal });
  await event(client, 'connect');
  client.on('close', () => console.log('close'));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
  stop.abort();
  console.log('destroyed', client.destroyed);
  server.close();
})();
