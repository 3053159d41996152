// claim: A datagram sent in an immediate cannot arrive before that turn's overdue timer.
// rules: LOOP-1
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const socket = dgram.createSocket('udp4');
socket.on('message', () => {
  console.log('message');
  socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  setImmediate(() => {
    socket.send('x', socket.address().port, '127.0.0.1');
    setTimeout(() => console.log('timer'), 1);
    spin(5);
  });
});
