// claim: After a datagram's listener come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('message', () => {
  console.log('message');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  socket.close();
});
socket.bind(0, '127.0.0.1', () => socket.send('x', socket.address().port, '127.0.0.1'));
