// claim: An end of stream right behind a short read is seen a turn later, after immediates and timers.
// rules: NET-4
// needs: immediates, net
// tier: stable
// events: data | immediate | timer | end
// before: data < immediate < end
// before: data < timer < end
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

connectPair((client, peer) => {
  client.on('data', () => {
    console.log('data');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    spin(5);
  });
  client.on('end', () => console.log('end'));
  peer.end('x');
});
