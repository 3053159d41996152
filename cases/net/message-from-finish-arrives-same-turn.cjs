// claim: A finish in the pending pass before poll can post a message that arrives before that turn's immediates.
// rules: LOOP-1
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

connectPair((client) => {
  const { port1, port2 } = new MessageChannel();
  port2.once('message', () => console.log('message'));
  client.end(() => {
    console.log('end callback');
    setImmediate(() => console.log('immediate'));
    port1.postMessage(0);
  });
});
