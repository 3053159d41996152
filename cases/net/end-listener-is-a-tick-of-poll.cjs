// claim: After an end listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, net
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

connectPair((client, peer) => {
  client
    .on('end', () => {
      console.log('end');
      setTimeout(() => console.log('timer'), 1);
      setImmediate(() => console.log('immediate'));
      spin(5);
    })
    .resume();
  peer.end();
});
