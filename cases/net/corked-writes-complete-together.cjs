// claim: Corked writes call back only after uncork(), and in order.
// rules: NET-5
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
  peer.resume();
  client.cork();
  client.write('a', () => console.log('first write'));
  client.write('b', () => {
    console.log('second write');
    client.end();
  });
  setImmediate(() => {
    client.uncork();
    console.log('uncorked');
  });
});
