// claim: A closing socket keeps poll from waiting for a far timer.
// rules: LOOP-8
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
  const timer = setTimeout(() => console.log('far timer'), 1e8);
  client.on('close', () => {
    console.log('close');
    clearTimeout(timer);
  });
  setTimeout(() => {
    client.destroy();
    peer.destroy();
  }, 5);
});
