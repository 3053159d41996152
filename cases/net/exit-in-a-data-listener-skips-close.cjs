// claim: process.exit() in a data listener skips the socket's end and close events.
// rules: EXIT-3
// needs: immediates, process, net
// tier: documented
// cites: node:process#processexitcode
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

process.on('exit', () => console.log('exit'));
connectPair((client, peer) => {
  client.on('end', () => console.log('end')).on('close', () => console.log('close'));
  client.on('data', () => {
    console.log('data');
    client.destroy();
    process.exit();
  });
  peer.end('x');
});
