// claim: A socket destroyed by a close listener closes in the next turn, after timers and immediates.
// rules: CLOSE-2, WIN-2
// needs: immediates, net
// tier: stable
// events: first close | timer | immediate | second close
// before: first close < timer < second close
// before: first close < immediate < second close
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
  peer.on('close', () => console.log('second close'));
  client.on('close', () => {
    console.log('first close');
    peer.destroy();
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    spin(5);
  });
  client.destroy();
});
