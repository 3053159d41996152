// claim: Of ref() and unref() called before connect(), the later one decides.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

// It never ends a connection, and nothing of it holds the loop.
const server = net.createServer((peer) => peer.unref()).unref();
server.listen(0, '127.0.0.1', () => {
  const client = new net.Socket().ref().unref();
  client.connect(server.address().port, '127.0.0.1');
  process.once('beforeExit', () => console.log(`beforeExit while ${client.readyState}`));
});
