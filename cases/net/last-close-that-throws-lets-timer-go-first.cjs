// claim: The tick of a close listener that throws waits for the next callback, here an overdue timer.
// rules: TICK-8
// needs: next-tick, immediates, process, net
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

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
  peer.unref();
  setImmediate(() => client.destroy());
  client.on('close', () => {
    setTimeout(() => console.log('timer'), 1);
    spin(5);
    process.nextTick(() => console.log('tick of thrower'));
    throw new Error('failure');
  });
});
