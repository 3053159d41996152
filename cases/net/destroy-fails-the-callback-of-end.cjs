// claim: destroy() with an error fails a write and an end() that wait behind a blocked write with that error, and there is no finish.
// rules: NET-12
// needs: buffer, net, net-extras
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

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

(async () => {
  const [client, peer] = await connectedPair({ pauseOnConnect: true });
  client.write(Buffer.alloc(32 << 20));
  client.write('t', outcome('queued'));
  client.end(outcome('end'));
  for (const name of ['finish', 'close']) client.on(name, () => console.log(name));
  client
    .on('error', () => {})
    .on('close', () => peer.destroy())
    .destroy(new Error('stop'));
})();
