// claim: An unreferenced server stays so when its first listen() is cancelled by close().
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer().unref();
server.listen(0, '127.0.0.1').close();
server.listen(0, '127.0.0.1', () => console.log('listening'));
process.on('exit', () => console.log('exit'));
