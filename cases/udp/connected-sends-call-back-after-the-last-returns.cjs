// claim: Sends on a connected socket all return before the first calls back, and call back in order.
// rules: UDP-1
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  socket.connect(socket.address().port, '127.0.0.1', () => {
    for (const name of ['first', 'second']) {
      socket.send(name, () => console.log(`${name} sent`));
      console.log(`${name} returned`);
    }
    setImmediate(() => socket.close());
  });
});
