// claim: A write that the kernel takes whole calls back on a tick, in order with other ticks.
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
  peer.resume();
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('earlier tick'));
  client.write('x', () => {
    console.log('write callback');
    client.end();
  });
  process.nextTick(() => console.log('later tick'));
  console.log('write returned');
});
