// claim: An idle timeout that has fired is started again by the next data.
// rules: NET-10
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
  client.setTimeout(1).once('timeout', () => {
    console.log('first timeout');
    peer.write('x');
  });
  client.on('data', () => {
    console.log('data');
    client.once('timeout', () => {
      console.log('second timeout');
      client.destroy();
      peer.destroy();
    });
  });
});
