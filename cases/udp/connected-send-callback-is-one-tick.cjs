// claim: A connected socket needs no lookup, so its send calls back on the very next tick.
// rules: UDP-1
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.bind(0, '127.0.0.1', () => {
  socket.connect(socket.address().port, '127.0.0.1', () => {
    console.log('connect');
    socket.send('x', () => {
      console.log('sent');
      socket.close();
    });
    process.nextTick(() => console.log('later tick'));
  });
  Promise.resolve().then(() => console.log('promise'));
});
