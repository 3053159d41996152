// claim: A second destroy() does nothing: it brings no error and no second close.
// rules: CLOSE-1
// needs: immediates, net
// tier: documented
// cites: node:stream#writabledestroyerror
// cites: node:net#event-close_1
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

connectPair((client) => {
  client.on('error', () => console.log('error'));
  client.on('close', (hadError) => console.log(`close ${hadError}`));
  client.destroy();
  client.destroy(new Error('ignored'));
});
