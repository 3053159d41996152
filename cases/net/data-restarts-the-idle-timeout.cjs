// claim: Incoming data starts a socket's idle timeout over, which puts it behind a timer of the same delay.
// rules: NET-10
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
  let hasData = false;
  client.setTimeout(50, () => {
    if (!hasData) process.exitCode = 75;
    console.log('idle timeout');
    client.destroy();
    peer.destroy();
  });
  setTimeout(() => console.log('timer'), 50);
  client.on('data', () => {
    hasData = true;
  });
  peer.write('x');
});
