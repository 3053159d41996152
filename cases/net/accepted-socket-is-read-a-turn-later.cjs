// claim: Data that came with a connection is not read in the turn that accepts it.
// rules: NET-3
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  console.log('connection');
  peer.on('data', () => console.log('data'));
  setImmediate(() => console.log('immediate'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end('x'));
