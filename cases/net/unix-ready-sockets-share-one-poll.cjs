// claim: Two sockets that are ready together are both read in one poll, with a drain after each.
// rules: POLL-2
// needs: next-tick, immediates, net, unix-sockets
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
  let reads = 0;
  for (const socket of [client, peer]) {
    socket.on('data', () => {
      const n = ++reads;
      console.log(`data ${n}`);
      process.nextTick(() => console.log(`tick ${n}`));
      setImmediate(() => console.log(`immediate ${n}`));
    });
    socket.end('x');
  }
});
