// claim: A socket closed while its bind is under way emits close on a tick, and never listening.
// rules: UDP-1
// needs: immediates, udp
// tier: stable
const dgram = require('dgram');

const socket = dgram.createSocket('udp4');
socket.on('listening', () => console.log('listening'));
socket.on('close', () => console.log('close'));
socket.bind(0, '127.0.0.1');
socket.close();
setImmediate(() => console.log('immediate'));
