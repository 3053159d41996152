// claim: After a message listener come its tick, its promise, its immediate and then its overdue timer.
// rules: UDP-1, TICK-3, IMM-3, LOOP-5
// needs: next-tick, immediates, udp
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
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
  socket.close();
});
socket.bind(0, '127.0.0.1', () =>
  socket.send('x', socket.address().port, '127.0.0.1', () => console.log('sent')),
);
