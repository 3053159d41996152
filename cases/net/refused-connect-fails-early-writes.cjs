// claim: A write made before a refused connect fails after the socket's error event.
// rules: NET-9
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
  // Nothing listens on this port any more, and the open connection keeps others from taking it.
  const refused = net.connect(peer.localPort, '127.0.0.1');
  refused.write('x', (error) => console.log(`write ${error ? 'failed' : 'succeeded'}`));
  refused.on('error', (error) => console.log(error.code));
  refused.on('close', () => client.end());
});
