// claim: After a handled throw in a close listener, the next socket closes before the thrower's tick.
// rules: TICK-8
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
  let closed = 0;
  function onClose() {
    if (++closed === 2) return console.log('next close');
    process.nextTick(() => console.log('tick of thrower'));
    throw new Error('failure');
  }
  client.on('close', onClose).destroy();
  peer.on('close', onClose).destroy();
});
