// claim: A socket whose peer has ended goes through end, finish, an immediate and close in a single turn.
// rules: NET-8, VER-4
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

connectPair((client, peer) => {
  peer.on('end', () => {
    console.log('end');
    setImmediate(() => {
      console.log('first immediate');
      setImmediate(() => console.log('second immediate'));
    });
  });
  peer.on('finish', () => console.log('finish'));
  peer.on('close', () => console.log('close'));
  client.end();
});
