// claim: A socket closed in its message listener gets none of the datagrams that were waiting.
// rules: UDP-1
// needs: udp
// tier: documented
// cites: node:dgram#socketclosecallback
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('message', () => {
  console.log('message');
  socket.close(() => console.log('close'));
});
socket.bind(0, '127.0.0.1', () => {
  for (const text of ['a', 'b', 'c']) socket.send(text, socket.address().port, '127.0.0.1');
});
