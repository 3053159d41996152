// claim: Of two sockets that are ready together, the one destroyed by the other's listener gets no data.
// rules: POLL-4
// needs: immediates, net, unix-sockets
// tier: stable
const net = require('net');

// Calls back from an immediate, with both ends of a Unix-domain connection.
// What one end writes is ready at the other as soon as write() returns.
function unixPair(callback) {
  const server = net.createServer().listen('server.sock', async () => {
    const accepted = new Promise((resolve) => server.on('connection', resolve));
    const client = net.connect('server.sock');
    await new Promise((resolve) => client.on('connect', resolve));
    setImmediate(callback, client, await accepted);
    server.close();
  });
}

unixPair((client, peer) => {
  for (const socket of [client, peer]) {
    socket.on('data', () => {
      console.log('data');
      client.destroy();
      peer.destroy();
    });
    socket.on('close', () => console.log('close'));
    socket.write('x');
  }
});
