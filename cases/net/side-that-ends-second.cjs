// claim: The side whose peer ends first sees data, end, finish and close, without calling end() itself.
// rules: NET-8
// needs: immediates, net
// tier: documented
// cites: node:net#event-end
// cites: node:stream#event-finish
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
  for (const name of ['data', 'end', 'finish', 'close']) peer.on(name, () => console.log(name));
  client.end('x');
});
