// claim: A send to a literal address calls back after a tick of lookup and one more, ahead of promises.
// rules: UDP-1
// needs: next-tick, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.bind(0, '127.0.0.1', () => {
  Promise.resolve().then(() => console.log('promise'));
  socket.send('x', socket.address().port, '127.0.0.1', () => {
    console.log('sent');
    socket.close();
  });
  process.nextTick(() => {
    console.log('first tick');
    process.nextTick(() => console.log('second tick'));
  });
});
