// claim: A blocked write goes on when its socket stops reading because nobody takes the data.
// rules: NET-6
// needs: immediates, buffer, net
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

// Writes until the kernel takes no more, however large its buffers are.
function fillKernel(socket) {
  const block = Buffer.alloc(1 << 20);
  while (socket.writableLength === 0) socket.write(block);
}

// The kernel may make room although the peer reads nothing, so fill it whenever it does.
function keepBlocked(socket) {
  const refill = () => fillKernel(socket);
  refill();
  socket.on('drain', refill);
  return () => socket.removeListener('drain', refill);
}

connectPair((client, peer) => {
  const stopRefilling = keepBlocked(client);
  peer.write(Buffer.alloc(client.readableHighWaterMark));
  (function waitUntilFull() {
    if (client.readableLength < client.readableHighWaterMark) return setImmediate(waitUntilFull);
    stopRefilling();
    client.write('last', () => {
      console.log('written');
      client.destroy();
      peer.destroy();
    });
    peer.resume();
  })();
});
