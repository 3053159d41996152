// claim: After the drain event of a blocked write, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, buffer, net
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

// Writes until the kernel takes no more, however large its buffers are.
function fillKernel(socket) {
  const block = Buffer.alloc(1 << 20);
  while (socket.writableLength === 0) socket.write(block);
}

connectPair((client, peer) => {
  fillKernel(client);
  client.on('drain', () => {
    console.log('drain');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    spin(5);
    client.end();
  });
  peer.resume();
});
