// claim: A chain of small writes runs on ticks alone, and keeps promises and immediates waiting.
// rules: NET-5, TICK-5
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
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  let left = 20;
  client.write('x', function again() {
    if (--left > 0) return client.write('x', again);
    console.log('last write');
    client.end();
  });
});
