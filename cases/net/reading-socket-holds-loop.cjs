// claim: A connected socket keeps the loop alive, so an unreferenced timer fires.
// rules: LOOP-7
// needs: immediates, timer-objects, process, net
// tier: documented
// cites: node:net#socketunref
// cites: node:timers#timeoutunref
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
  peer.unref();
  setTimeout(() => {
    console.log('unreferenced timer');
    client.unref();
  }, 10).unref();
});
process.on('beforeExit', () => console.log('beforeExit'));
