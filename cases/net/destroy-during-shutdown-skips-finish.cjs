// claim: A socket destroyed with its shutdown under way emits no finish, and its end() callback fails on a tick.
// rules: CLOSE-3
// needs: next-tick, immediates, net
// tier: quirk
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
  client.on('finish', () => console.log('finish'));
  client.on('close', () => console.log('close'));
  setImmediate(() => {
    client.end((error) => console.log(`end callback ${error ? error.code : 'succeeded'}`));
    process.nextTick(() => client.destroy());
  });
  setImmediate(() => console.log('immediate'));
});
