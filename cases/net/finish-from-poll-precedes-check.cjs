// claim: After end() in a data listener, finish comes in the pending pass that precedes immediates.
// rules: NET-7, LOOP-4, VER-4, WIN-1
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
  client.on('data', () => {
    setImmediate(() => console.log('immediate'));
    client.end();
    Promise.resolve().then(() => console.log('promise'));
  });
  peer.write('x');
});
