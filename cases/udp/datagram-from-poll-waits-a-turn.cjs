// claim: A datagram sent from a pool callback arrives after that turn's immediates.
// rules: UDP-1, POLL-2, LOOP-1
// needs: immediates, fs, udp
// tier: stable
const dgram = require('dgram');
const fs = require('fs');

const socket = dgram.createSocket('udp4');
socket.on('message', () => {
  console.log('message');
  socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  fs.stat('.', () => {
    socket.send('x', socket.address().port, '127.0.0.1');
    setImmediate(() => console.log('immediate'));
  });
});
