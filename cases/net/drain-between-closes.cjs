// claim: Of two sockets that close in one turn, each is followed by its own promise.
// rules: CLOSE-1, TICK-3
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
  let closed = 0;
  function onClose() {
    const n = ++closed;
    console.log(`close ${n}`);
    Promise.resolve().then(() => console.log(`promise ${n}`));
  }
  client.on('close', onClose).destroy();
  peer.on('close', onClose).destroy();
});
