// claim: Binding to a literal address needs no turn: listening comes on a tick, in order with other ticks.
// rules: UDP-1
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('earlier tick'));
socket.bind(0, '127.0.0.1', () => {
  console.log('listening');
  socket.close();
});
process.nextTick(() => console.log('later tick'));
console.log('bind returned');
