// claim: A send on a connected datagram socket calls back from a tick that the call queues.
// rules: UDP-1
// needs: buffer, immediates, net-extras, next-tick, udp
// tier: stable
// Generated from cases/tables.
const dgram = require('node:dgram');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

function ask(call) {
  return new Promise((resolve) => {
    let now = 'inside the call';
    const enter = (stage) => {
      now = stage;
    };
    setImmediate(() => {
      Promise.resolve().then(() => {
        now = 'in a microtask';
        process.nextTick(enter, 'in a tick behind the microtasks');
      });
      call(() => resolve(now));
      now = 'in a tick that the call queued';
      process.nextTick(enter, 'in a later tick');
    });
    setImmediate(enter, 'in a later phase');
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
