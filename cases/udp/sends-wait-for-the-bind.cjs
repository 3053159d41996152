// claim: Sends made while a socket is binding complete in order, after its listening event.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const receiver = dgram.createSocket('udp4');
receiver.bind(0, '127.0.0.1', () => {
  const sender = dgram.createSocket('udp4');
  sender.bind(0, '127.0.0.1', () => console.log('listening'));
  sender.send('a', receiver.address().port, '127.0.0.1', () => console.log('first sent'));
  sender.send('b', receiver.address().port, '127.0.0.1', () => {
    console.log('second sent');
    sender.close();
    receiver.close();
  });
});
