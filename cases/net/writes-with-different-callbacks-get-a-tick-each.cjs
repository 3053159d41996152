// claim: Writes with different callbacks each get a tick, so a tick queued between them runs between them.
// rules: NET-5
// needs: next-tick, immediates, net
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
  client.write('a', () => console.log('first write'));
  process.nextTick(() => console.log('tick'));
  client.write('b', () => console.log('second write'));
  peer.resume().end();
});
