// claim: A send made in a microtask on a connected socket calls back only when no microtask is left.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  socket.connect(socket.address().port, '127.0.0.1', async () => {
    await null;
    socket.send('x', () => {
      console.log('sent');
      socket.close();
    });
    await null;
    console.log('next microtask');
  });
});
