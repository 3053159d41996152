// claim: A loop over a socket gets its data and then throws the reset.
// rules: NET-11, STREAM-10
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
  const [client, peer] = await connectedPair();
  client.write('text');
  try {
    for await (const chunk of peer) {
      console.log(String(chunk));
      client.resetAndDestroy();
    }
  } catch (error) {
    console.log('threw', error.code);
  }
})();
