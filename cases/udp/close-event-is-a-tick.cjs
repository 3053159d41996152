// claim: A datagram socket's close event is a tick and does not wait for the close phase.
// rules: UDP-1
// needs: next-tick, immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.bind(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  socket.close(() => console.log('close'));
  process.nextTick(() => console.log('later tick'));
});
