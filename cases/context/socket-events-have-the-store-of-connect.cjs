// claim: A socket's data has the store in which it connected, whoever listens or writes.
// rules: CONTEXT-3
// needs: async-context, net
// tier: stable

const net = require('node:net');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Gives the address to connect to.
async function listen(server) {
  await event(server.listen(0, '127.0.0.1'), 'listening');
  return { host: '127.0.0.1', port: server.address().port };
}

const showStore = (place) => () => console.log(place, storage.getStore());

(async () => {
  const server = net.createServer((peer) => peer.pipe(peer));
  const address = await listen(server);
  const client = storage.run('connected', () => net.connect(address));
  await event(client, 'connect');
  storage.run('listened', () => client.once('data', showStore('data')));
  storage.run('wrote', () => client.end('x'));
  client.on('close', () => server.close());
})();
