// claim: A write queued behind a blocked one fails in the close phase, after immediates and before close.
// rules: CLOSE-3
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
  peer.on('error', () => {});
  client.on('close', () => {
    console.log('close');
    peer.destroy();
  });
  setImmediate(() => {
    fillKernel(client);
    client.write('x', (error) => console.log(`write ${error ? 'failed' : 'succeeded'}`));
    client.destroy();
  });
  setImmediate(() => console.log('immediate'));
});
