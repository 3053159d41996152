// claim: A close in an earlier tick cancels a server's `listening`, though it was already bound.
// rules: NET-1
// needs: next-tick, net, unix-sockets
// tier: stable
const net = require('net');

const server = net.createServer();
server.on('listening', () => console.log('listening'));
server.on('close', () => console.log('close'));
process.nextTick(() => server.close());
server.listen('server.sock');
console.log(`bound: ${server.listening}`);
