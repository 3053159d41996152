// claim: Data on an unreferenced socket wakes a poll that is waiting for a far timer.
// rules: LOOP-9
// needs: immediates, net
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll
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
  client.unref();
  peer.unref();
  client.on('data', () => {
    console.log('data');
    clearTimeout(timer);
  });
  setTimeout(() => peer.write('x'), 5);
});
