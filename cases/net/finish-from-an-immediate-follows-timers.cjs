// claim: After end() in an immediate, finish comes in the next turn: after an overdue timer, before immediates.
// rules: NET-7
// needs: immediates, net
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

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
  client.on('finish', () => console.log('finish'));
  client.end();
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
