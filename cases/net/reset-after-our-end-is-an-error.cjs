// claim: A socket that has finished and waits for its peer gets error and close at a reset.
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

async function connectedPair(options) {
  const server = net.createServer(options);
  const client = net.connect(await listen(server));
  const [peer] = await Promise.all([event(server, 'connection'), event(client, 'connect')]);
  server.close();
  return [client, peer];
}

(async () => {
  const [client, peer] = await connectedPair({ allowHalfOpen: true });
  for (const name of ['end', 'close']) client.on(name, () => console.log(name));
  client.on('error', (error) => console.log('error', error.code ?? error.message));
  client.resume().end();
  await event(peer.resume(), 'end');
  peer.resetAndDestroy();
})();
