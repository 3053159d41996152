// claim: A reset gives the other side ECONNRESET and close, with no end.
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
  peer.on('end', () => console.log('end'));
  peer.on('error', (error) => console.log('error', error.code ?? error.message));
  peer.on('close', (failed) => console.log('close', failed)).resume();
  client.resetAndDestroy();
})();
