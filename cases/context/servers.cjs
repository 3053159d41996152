// claim: A server reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, net
// tier: stable
// Generated from cases/tables.
const net = require('node:net');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let server;
function serve() {
  server = net.createServer((peer) => peer.destroy());
  return server.listen(0, '127.0.0.1');
}
const visit = () => net.connect(server.address().port, '127.0.0.1').resume();

const calls = {
  listening: (done) => serve().on('listening', done),
  connection: (done) => serve().on('listening', visit).on('connection', done),
  getConnections: (done) => serve().getConnections(done),
  close: (done) => serve().on('listening', () => server.close(done)),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
    server.close();
  }
  clearTimeout(keepAlive);
})();
