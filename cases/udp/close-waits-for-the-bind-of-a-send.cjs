// claim: A close that follows a send on an unbound socket takes effect only once the socket is bound.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const receiver = dgram.createSocket('udp4').bind(0, '127.0.0.1', () => {
  const sender = dgram.createSocket('udp4');
  sender.on('listening', () => console.log('listening'));
  sender.on('close', () => {
    console.log('close');
    receiver.close();
  });
  sender.bind(0, '127.0.0.1');
  sender.send('x', receiver.address().port, '127.0.0.1');
  sender.close();
});
