// claim: A server closed by the immediate after its first connection never sees the second waiting client.
// rules: NET-3, VER-3
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  console.log('connection');
  peer.destroy();
  setImmediate(() => server.close());
});
server.on('close', () => console.log('close'));
server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 2; i++) net.connect(server.address().port, '127.0.0.1').on('error', () => {});
});
