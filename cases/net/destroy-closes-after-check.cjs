// claim: A socket destroyed in its data listener closes after that turn's immediates and before the next turn's.
// rules: CLOSE-1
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
  client.on('end', () => console.log('end'));
  client.on('close', () => console.log('close'));
  client.on('data', () => {
    client.destroy();
    process.nextTick(() => console.log('tick'));
    setImmediate(() => {
      console.log('first immediate');
      setImmediate(() => console.log('second immediate'));
    });
  });
  peer.on('error', () => {}).write('x');
});
