// claim: A blocked write goes on when its socket stops reading because nobody takes the data.
// rules: NET-6, NET-4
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

connectPair((client, peer) => {
  fillKernel(client);
  client.write('last', () => {
    console.log('written');
    client.destroy();
    peer.destroy();
  });
  peer.write(Buffer.alloc(client.readableHighWaterMark));
  (function waitUntilFull() {
    if (client.readableLength < client.readableHighWaterMark) setImmediate(waitUntilFull);
    else peer.resume();
  })();
});
