// claim: Two shutdowns complete in the order of their end() calls, with a drain after each.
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
  peer.end(() => {
    console.log('peer finished');
    Promise.resolve().then(() => console.log('peer promise'));
  });
  client.end(() => {
    console.log('client finished');
    Promise.resolve().then(() => console.log('client promise'));
  });
});
