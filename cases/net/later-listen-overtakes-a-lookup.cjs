// claim: Of two listen calls that still wait for their lookups, only the later takes effect.
// rules: NET-1
// needs: process, net
// tier: quirk
const net = require('net');

const server = net.createServer().unref();
server.on('listening', () => console.log('listening'));
server.listen(0, '127.0.0.1');
server.listen(0, '127.0.0.1');
process.on('exit', () => console.log('exit'));
