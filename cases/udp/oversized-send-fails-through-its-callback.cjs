// claim: A datagram that is too large fails through its callback, and not by a throw or an error event.
// rules: UDP-1
// needs: buffer, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('error', () => console.log('error event'));
socket.bind(0, '127.0.0.1', () => {
  socket.send(Buffer.alloc(70000), socket.address().port, '127.0.0.1', (error) => {
    console.log(`callback ${error.code}`);
    socket.close();
  });
  console.log('send returned');
});
