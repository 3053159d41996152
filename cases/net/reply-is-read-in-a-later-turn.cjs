// claim: Poll waits once a turn, so each hop of an exchange between two sockets takes a turn of its own.
// rules: NET-4, POLL-2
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
  let hops = 0;
  for (const socket of [client, peer]) {
    socket.on('data', () => {
      const n = ++hops;
      console.log(`hop ${n}`);
      setImmediate(() => console.log(`immediate ${n}`));
      if (n < 3) socket.write('x');
      else socket.end();
    });
  }
  client.write('x');
});
