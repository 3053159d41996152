// claim: A paused socket emits neither data nor end until it is resumed, and then not inside resume().
// rules: NET-4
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
  client
    .on('data', () => console.log('data'))
    .on('end', () => console.log('end'))
    .pause();
  peer.end('x', () => {
    setTimeout(() => {
      client.resume();
      console.log('resumed');
    }, 10);
  });
});
