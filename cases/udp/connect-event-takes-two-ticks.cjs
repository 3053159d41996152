// claim: A bound socket emits connect from the second tick, after one for the lookup.
// rules: UDP-1
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

// Logs a chain of ticks, each queued by the one before.
function countTicks(last, count = 1) {
  process.nextTick(() => {
    console.log(`tick ${count}`);
    if (count < last) countTicks(last, count + 1);
  });
}

const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  socket.connect(socket.address().port, '127.0.0.1', () => {
    console.log('connect');
    socket.close();
  });
  countTicks(3);
});
