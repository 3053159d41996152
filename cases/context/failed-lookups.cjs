// claim: A socket whose own lookup function fails at once emits its error with the store of the call.
// rules: CONTEXT-2
// needs: async-context, net, net-extras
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

function connect(autoSelectFamily, ...answer) {
  const lookup = (_host, _options, callback) => callback(...answer);
  return net.connect({ host: 'localhost', port: 1, autoSelectFamily, lookup });
}

const calls = {
  'an error': (done) => connect(false, new Error()).on('error', done),
  'a bad address': (done) => connect(false, null, 'bad', 4).on('error', done),
  'a bad family': (done) => connect(false, null, '127.0.0.1', 5).on('error', done),
  'an error, for all families': (done) => connect(true, new Error()).on('error', done),
  'a bad address, for all families': (done) =>
    connect(true, null, [{ address: 'bad', family: 4 }]).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
