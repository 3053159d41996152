// claim: Connecting to a host name emits lookup from poll, and connect no sooner than the next turn.
// rules: NET-2
// needs: immediates, dns, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  peer.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect({ port: server.address().port, host: 'localhost', family: 4 });
  client.on('lookup', () => {
    console.log('lookup');
    setImmediate(() => console.log('immediate'));
  });
  client.on('connect', () => console.log('connect'));
  Promise.resolve().then(() => console.log('promise'));
});
