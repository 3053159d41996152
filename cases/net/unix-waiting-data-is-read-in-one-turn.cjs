// claim: A full read is followed by another at once, so all that the kernel holds is read before immediates.
// rules: NET-4
// needs: immediates, buffer, net, unix-sockets
// tier: stable
const net = require('net');

// Calls back from an immediate, with both ends of a Unix-domain connection.
// What one end writes is ready at the other as soon as write() returns.
function unixPair(callback) {
  const server = net.createServer().listen('server.sock', async () => {
    const accepted = new Promise((resolve) => server.on('connection', resolve));
    const client = net.connect('server.sock');
    await new Promise((resolve) => client.on('connect', resolve));
    setImmediate(callback, client, await accepted);
    server.close();
  });
}

unixPair((client, peer) => {
  let received = 0;
  client.on('data', (chunk) => {
    received += chunk.length;
  });
  // Counts only blocks that the kernel took whole, however large its buffers are.
  const block = Buffer.alloc(16384);
  let sent = 0;
  while (sent < 6 * block.length && peer.writableLength === 0) {
    peer.write(block);
    if (peer.writableLength === 0) sent += block.length;
  }
  setImmediate(() => {
    console.log(received >= sent ? 'all was read' : 'some was left');
    peer.end();
  });
});
