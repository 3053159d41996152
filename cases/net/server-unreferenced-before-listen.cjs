// claim: A server that is unreferenced before it listens does not keep the loop alive.
// rules: LOOP-7
// needs: process, net
// tier: documented
// cites: node:net#serverunref
// cites: node:net#event-listening
const net = require('net');

const server = net.createServer().unref();
server.listen(0, '127.0.0.1', () => console.log('listening'));
process.on('exit', () => console.log('exit'));
