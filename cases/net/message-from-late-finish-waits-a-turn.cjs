// claim: A finish in the pending pass after poll is too late for this poll: its message follows its immediate.
// rules: LOOP-4, VER-4
// needs: immediates, ports, fs, net
// tier: stable
const fs = require('fs');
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
  fs.stat('.', () => {
    client.end(() => {
      console.log('end callback');
      port1.postMessage(0);
      setImmediate(() => console.log('immediate'));
    });
  });
});
