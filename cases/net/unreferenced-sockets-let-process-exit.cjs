// claim: An open connection whose ends are both unreferenced does not keep the loop alive.
// rules: LOOP-7
// needs: immediates, process, net
// tier: documented
// cites: node:net#socketunref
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
  for (const socket of [client, peer])
    socket
      .on('close', () => console.log('close'))
      .resume()
      .unref();
  console.log('connected');
});
process.on('exit', () => console.log('exit'));
