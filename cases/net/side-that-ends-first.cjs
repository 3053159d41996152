// claim: The side that ends first sees finish, data, end and close.
// rules: NET-8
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
  for (const name of ['finish', 'data', 'end', 'close']) client.on(name, () => console.log(name));
  peer.on('data', () => peer.write('y'));
  client.end('x');
});
