// claim: With end() and destroy() in one immediate, the close comes in this turn and the finish in the next.
// rules: NET-7
// needs: immediates, net
// tier: stable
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
  client.on('finish', () => console.log('finish'));
  client.end();
  peer.on('close', () => console.log('close of the other end'));
  peer.destroy();
});
