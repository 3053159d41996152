// claim: A socket's idle timeout emits timeout and leaves the connection usable.
// rules: NET-10
// needs: immediates, net
// tier: documented
// cites: node:net#socketsettimeouttimeout-callback
const net = require('net');

// Calls back from an immediate, with both ends of a connection.
function connectPair(callback) {
  const server = net.createServer().listen(0, '127.0.0.1', async () => {
    const accepted = new Promise((resolve) => server.on('connection', resolve));
    const client = net.connect(server.address().port, '127.0.0.1');
    await new Promise((resolve) => client.on('connect', resolve));
    setImmediate(callback, client, await accepted);
    server.close();
  });
}

connectPair((client, peer) => {
  peer.on('data', () => console.log('data after the timeout'));
  client.setTimeout(5, () => {
    console.log('timeout');
    client.setTimeout(0);
    client.end('x');
  });
});
