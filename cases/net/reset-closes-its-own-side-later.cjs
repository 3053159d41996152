// claim: resetAndDestroy() on a connecting socket waits for connect, and then closes it without an error.
// rules: NET-11
// needs: net, net-extras
// tier: stable

const net = require('node:net');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

(async () => {
  const server = net.createServer((peer) => peer.on('error', () => {}).resume());
  const client = net.connect(await listen(server));
  client.on('connect', () => console.log('connect'));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
  client
    .on('close', (failed) => {
      console.log('close', failed);
      server.close();
    })
    .resetAndDestroy();
  console.log('destroyed', client.destroyed);
})();
