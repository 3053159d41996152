// claim: A socket that is paused with nothing buffered still emits end and close when its peer ends.
// rules: NET-8
// needs: immediates, net, net-extras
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

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const [client, peer] = await connectedPair();
  for (const name of ['end', 'close']) peer.on(name, () => console.log(name));
  peer.resume();
  await turn();
  peer.pause();
  client.resume().end();
})();
