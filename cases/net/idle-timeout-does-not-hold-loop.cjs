// claim: A socket's idle timeout is an unreferenced timer, which does not keep the loop alive.
// rules: TIMER-15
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

connectPair((client, peer) => {
  client.setTimeout(1e8, () => console.log('timeout'));
  client.unref();
  peer.unref();
});
process.on('exit', () => console.log('exit'));
