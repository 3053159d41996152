// claim: A port or a BroadcastChannel that the call makes reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, broadcast, ports
// tier: stable
// Generated from cases/tables.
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

const calls = {
  message: (done) => {
    const { port1, port2 } = new MessageChannel();
    port1.once('message', done);
    port2.postMessage(1);
  },
  close: (done) => new MessageChannel().port1.on('close', done).close(),
  broadcast: (done) => {
    const [sender, receiver] = [new BroadcastChannel('room'), new BroadcastChannel('room')];
    receiver.onmessage = () => done(receiver.close());
    sender.postMessage(1);
    sender.close();
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
