// claim: A socket error with no listener is an uncaught exception, and close still follows if that is handled.
// rules: NET-9, TICK-9
// needs: immediates, process, net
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

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
connectPair((client) => {
  client.on('close', (hadError) => console.log(`close ${hadError}`));
  client.destroy(new Error('failure'));
});
