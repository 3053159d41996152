// claim: Datagrams arrive one event each and in order, an empty one too.
// rules: UDP-1
// needs: udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('message', (bytes) => {
  console.log(`message "${bytes}"`);
  if (`${bytes}` === 'last') socket.close();
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['first', '', 'last']) socket.send(text, socket.address().port, '127.0.0.1');
});
