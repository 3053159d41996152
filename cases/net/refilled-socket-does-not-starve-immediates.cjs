// claim: The reads of one event are limited, so a socket refilled by its own listener lets an immediate run.
// rules: NET-4
// needs: immediates, buffer, net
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
  const block = Buffer.alloc(65536);
  let yielded = false;
  client.once('data', () => {
    setImmediate(() => {
      console.log('the immediate got its turn');
      yielded = true;
      peer.end();
    });
  });
  client.on('data', () => {
    if (!yielded) peer.write(block);
  });
  peer.write(block);
});
