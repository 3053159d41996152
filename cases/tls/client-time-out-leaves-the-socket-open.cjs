// claim: The time-out of a client whose handshake gets no answer only emits timeout.
// rules: TLS-2
// needs: immediates, net, tls
// tier: stable

const net = require('node:net');
const tls = require('node:tls');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  const mute = net.createServer((peer) => peer.on('error', () => {}).resume());
  const client = tls.connect({ ...(await listen(mute)), timeout: 1 });
  await event(client, 'timeout');
  await turn();
  console.log('destroyed', client.destroyed);
  client.destroy();
  mute.close();
})();
