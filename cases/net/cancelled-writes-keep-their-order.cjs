// claim: destroy() lets a completed write succeed, and fails a blocked and a queued one in order, ahead of close.
// rules: NET-12
// needs: buffer, net, net-extras
// tier: quirk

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
  client.write('s', outcome('small'));
  client.write(Buffer.alloc(32 << 20), outcome('huge'));
  client.write('t', outcome('queued'));
  client
    .on('close', () => {
      console.log('close');
      peer.destroy();
    })
    .destroy();
})();
