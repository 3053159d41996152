// claim: A send to a host name waits for a lookup in the pool, so from poll it follows that turn's immediates.
// rules: DNS-1
// needs: immediates, fs, dns, udp
// tier: stable
const dgram = require('dgram');
const fs = require('fs');

const socket = dgram.createSocket('udp4');
socket.bind(0, '127.0.0.1', () => {
  fs.stat('.', () => {
    socket.send('x', socket.address().port, 'localhost', () => {
      console.log('sent');
      socket.close();
    });
    setImmediate(() => console.log('immediate'));
  });
});
