// claim: A lookup that fails at once reaches the callback of send or connect, or else error, from a tick.
// rules: UDP-1
// needs: immediates, net-extras, next-tick, udp
// tier: stable

const dgram = require('node:dgram');

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  let failure = null;
  const lookup = (host, _family, done) => done(failure, host, 4);
  const socket = dgram.createSocket({ type: 'udp4', lookup }).bind(0, '127.0.0.1');
  await turn();
  failure = new Error('failed');
  socket.on('error', (error) => console.log('error', error.code ?? error.message));
  socket.send('text', 1, '127.0.0.1', outcome('send'));
  socket.send('text', 1, '127.0.0.1');
  socket.connect(1, '127.0.0.1', outcome('connect'));
  console.log('returned');
  process.nextTick(() => {
    console.log('tick');
    socket.close();
  });
})();
