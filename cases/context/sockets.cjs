// claim: A socket that the call connects reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, net, unix-sockets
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

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let server, address, client;

const calls = {
  connect: (done) => (client = net.connect(address, done)),
  data: (done) => (client = net.connect(address).once('data', done)),
  end: (done) => (client = net.connect(address).resume().on('end', done)),
  close: (done) => (client = net.connect(address).resume().on('close', done)),
  timeout: (done) => (client = net.connect(address).setTimeout(1, done)),
  error: (done) => (client = net.connect('missing.sock').on('error', done)),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    server = net.createServer((peer) =>
      peer
        .on('error', () => {})
        .resume()
        .end('text'),
    );
    address = await listen(server);
    console.log(`${name}: ${await ask(call)}`);
    client.destroy();
    server.close();
  }
  clearTimeout(keepAlive);
})();
