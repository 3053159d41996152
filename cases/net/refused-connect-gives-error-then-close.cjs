// claim: A refused connect emits error from poll and close(true) in the close phase, with an immediate between.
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
  const refused = net.connect(peer.localPort, '127.0.0.1', () => console.log('connect'));
  refused.on('error', (error) => {
    console.log(error.code);
    setImmediate(() => console.log('immediate'));
  });
  refused.on('close', (hadError) => {
    console.log(`close ${hadError}`);
    client.end();
  });
});
