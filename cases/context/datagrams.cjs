// claim: A datagram socket that the call makes reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, udp
// tier: stable
// Generated from cases/tables.
const dgram = require('node:dgram');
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

let socket;
function bound(then) {
  socket = dgram.createSocket('udp4');
  return socket.bind(0, '127.0.0.1', then);
}
const send = (then) => socket.send('text', socket.address().port, '127.0.0.1', then);

const calls = {
  listening: (done) => bound(done),
  connect: (done) => bound(() => socket.connect(socket.address().port, '127.0.0.1', done)),
  send: (done) => bound(() => send(done)),
  message: (done) => bound(() => send()).on('message', done),
  close: (done) => bound(() => socket.close(done)),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
    socket.unref();
  }
  clearTimeout(keepAlive);
})();
