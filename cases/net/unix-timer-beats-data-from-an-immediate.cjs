// claim: Made ready in an immediate, an overdue timer runs first, then socket data, then an immediate.
// rules: LOOP-1
// needs: immediates, net, unix-sockets
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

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

unixPair((client, peer) => {
  client.on('data', () => console.log('data'));
  peer.end('x');
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
