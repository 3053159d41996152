// claim: After a datagram's listener, its immediate runs before its overdue timer.
// rules: IMM-3, LOOP-5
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
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
  socket.close();
});
socket.bind(0, '127.0.0.1', () => socket.send('x', socket.address().port, '127.0.0.1'));
