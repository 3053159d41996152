// claim: A bound socket keeps the loop alive until it is unreferenced.
// rules: UDP-1
// needs: timer-objects, process, udp
// tier: documented
// cites: node:dgram#socketunref
const dgram = require('dgram');

const socket = dgram.createSocket('udp4').bind(0, '127.0.0.1');
setTimeout(() => {
  console.log('unreferenced timer');
  socket.unref();
}, 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
