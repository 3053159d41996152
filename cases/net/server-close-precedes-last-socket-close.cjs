// claim: A server's close is a tick, so it comes before an immediate and before its last socket's close.
// rules: CLOSE-4
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  peer.on('close', () => console.log('socket close'));
  server.close(() => console.log('server close'));
  peer.destroy();
  setImmediate(() => console.log('immediate'));
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
