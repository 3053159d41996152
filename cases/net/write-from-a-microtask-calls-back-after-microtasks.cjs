// claim: The callback of a small write made after await waits for the other microtasks.
// rules: NET-5, TICK-2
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

connectPair(async (client, peer) => {
  await null;
  client.write('x', () => console.log('write callback'));
  Promise.resolve().then(() => console.log('promise'));
  peer.resume().end();
});
