// claim: After a handled throw in one socket's listener, another ready socket is read before the thrower's tick.
// rules: TICK-8
// needs: next-tick, immediates, process, net, unix-sockets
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

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
unixPair((client, peer) => {
  let reads = 0;
  for (const socket of [client, peer]) {
    socket.on('data', () => {
      if (++reads === 2) {
        console.log('other socket');
        return socket.end();
      }
      process.nextTick(() => console.log('tick of thrower'));
      throw new Error('failure');
    });
    socket.write('x');
  }
});
