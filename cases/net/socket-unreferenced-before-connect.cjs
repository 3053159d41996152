// claim: A socket that is unreferenced before connect() connects, and then does not keep the loop alive.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

// It never ends a connection, and nothing of it holds the loop.
const server = net.createServer((peer) => peer.unref()).unref();
server.listen(0, '127.0.0.1', () => {
  const client = new net.Socket().unref();
  client.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
});
process.on('exit', () => console.log('exit'));
