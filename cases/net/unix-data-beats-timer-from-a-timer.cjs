// claim: Made ready in a timer callback, socket data runs first, then an immediate, then an overdue timer.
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
  setTimeout(() => {
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    peer.end('x');
    spin(5);
  }, 1);
});
