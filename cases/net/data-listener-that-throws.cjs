// claim: The ticks of a data listener that throws run after the handler and before the first immediate.
// rules: TICK-8, VER-8
// needs: next-tick, immediates, process, net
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

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
connectPair((client, peer) => {
  client.on('data', () => {
    setImmediate(() => peer.end());
    setImmediate(() => console.log('immediate'));
    process.nextTick(() => console.log('tick'));
    throw new Error('failure');
  });
  peer.write('x');
});
