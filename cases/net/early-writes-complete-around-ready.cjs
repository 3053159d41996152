// claim: The first write made while connecting completes between connect and ready, and the next after ready.
// rules: NET-2
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  peer.resume();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('connect', () => {
    console.log('connect');
    setImmediate(() => console.log('immediate'));
  });
  client.on('ready', () => console.log('ready'));
  client.write('a', () => console.log('first write'));
  client.write('b', () => {
    console.log('second write');
    client.end();
  });
});
