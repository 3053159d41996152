// claim: A server closed in the same script that started it emits close but never listening.
// rules: NET-1
// needs: net
// tier: stable
const net = require('net');

const server = net.createServer();
server.on('listening', () => console.log('listening'));
server.on('close', () => console.log('close'));
server.listen(0).close();
