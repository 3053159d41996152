// claim: Sockets and message ports close from one list, last closed first.
// rules: CLOSE-1
// needs: immediates, ports, net
// tier: stable
const net = require('net');
const { MessageChannel } = require('worker_threads');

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
  const { port1 } = new MessageChannel();
  peer.on('close', () => console.log('peer')).destroy();
  port1.on('close', () => console.log('port'));
  port1.close();
  client.on('close', () => console.log('client')).destroy();
});
