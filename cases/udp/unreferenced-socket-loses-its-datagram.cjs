// claim: A send that completes at once leaves no request, so an unreferenced socket exits without reading it.
// rules: UDP-1
// needs: process, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4').unref();
socket.on('message', () => console.log('message'));
socket.bind(0, '127.0.0.1', () =>
  socket.send('x', socket.address().port, '127.0.0.1', () => console.log('sent')),
);
process.on('exit', () => console.log('exit'));
