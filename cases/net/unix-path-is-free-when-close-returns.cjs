// claim: A closed server's path is free at once, and the close phase leaves its successor alone.
// rules: NET-1
// needs: immediates, net, unix-sockets
// tier: stable
const net = require('net');

const first = net.createServer().listen('server.sock', () => {
  first.close();
  const second = net.createServer((peer) => peer.end());
  second.on('error', (error) => console.log(error.code));
  second.listen('server.sock', () => setImmediate(() => setImmediate(visit, second)));
});

function visit(server) {
  const client = net.connect('server.sock', () => console.log('connect'));
  client.on('close', () => server.close()).resume();
}
