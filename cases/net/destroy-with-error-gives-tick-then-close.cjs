// claim: destroy(error) emits error on a tick and close(true) in the close phase, with an immediate between.
// rules: NET-9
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

connectPair((client) => {
  client.on('error', (error) => console.log(`error ${error.message}`));
  client.on('close', (hadError) => console.log(`close ${hadError}`));
  setTimeout(() => {
    setImmediate(() => console.log('immediate'));
    Promise.resolve().then(() => console.log('promise'));
    client.destroy(new Error('failure'));
    console.log('destroy returned');
  }, 1);
});
