// claim: A socket that cannot do what is asked reports with the store of the call.
// rules: CONTEXT-2
// needs: abort, async-context, net, net-extras
// tier: stable
// Generated from cases/tables.
const net = require('node:net');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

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

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let client, peer;

const calls = {
  "write after the peer's end": (done) => client.write('text', done),
  'write without a connection': (done) =>
    new net.Socket().on('error', () => {}).write('text', done),
  'an aborted signal': (done) => new net.Socket({ signal: AbortSignal.abort() }).on('error', done),
  'a reset without a connection': (done) => new net.Socket().on('error', done).resetAndDestroy(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    [client, peer] = await connectedPair();
    peer.end();
    await event(client.on('error', () => {}).resume(), 'close');
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
