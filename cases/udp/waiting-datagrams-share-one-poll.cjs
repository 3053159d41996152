// claim: Datagrams that wait together are all delivered before the immediates.
// rules: UDP-2
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('message', (bytes) => {
  console.log(`message ${bytes}`);
  setImmediate(() => {
    console.log(`immediate ${bytes}`);
    if (`${bytes}` === 'c') socket.close();
  });
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['a', 'b', 'c']) socket.send(text, socket.address().port, '127.0.0.1');
});
