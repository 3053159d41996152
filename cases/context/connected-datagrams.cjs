// claim: A send on a connected datagram socket calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, buffer, net-extras, udp
// tier: stable
// Generated from cases/tables.
const dgram = require('node:dgram');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

let socket;

const calls = {
  text: (done) => socket.send('text', done),
  nothing: (done) => socket.send([], done),
  'too much': (done) => socket.send(Buffer.alloc(70000), done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    socket = dgram.createSocket('udp4');
    await event(socket.bind(0, '127.0.0.1'), 'listening');
    socket.connect(socket.address().port, '127.0.0.1');
    await event(socket, 'connect');
    console.log(`${name}: ${await ask(call)}`);
    socket.close();
  }
  clearTimeout(keepAlive);
})();
