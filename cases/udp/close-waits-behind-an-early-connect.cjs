// claim: A close that waits for the bind still cancels the connect that waited in front of it.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const peer = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  const socket = dgram.createSocket('udp4');
  for (const event of ['listening', 'connect', 'close']) socket.on(event, () => console.log(event));
  socket.bind(0, '127.0.0.1');
  socket.connect(peer.address().port, '127.0.0.1');
  socket.close(() => peer.close());
});
