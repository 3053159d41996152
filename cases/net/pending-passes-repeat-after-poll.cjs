// claim: A shutdown started in the pending pass after poll also completes before that turn's immediates.
// rules: LOOP-4, VER-4
// needs: immediates, fs, net
// tier: stable
const fs = require('fs');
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
  fs.stat('.', () => {
    setImmediate(() => console.log('immediate'));
    client.end(() => {
      console.log('client finished');
      peer.end(() => console.log('peer finished'));
    });
  });
});
