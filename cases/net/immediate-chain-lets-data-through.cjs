// claim: An endless chain of immediates does not starve a socket.
// rules: IMM-1, LOOP-8
// needs: immediates, net
// tier: documented
// cites: node:timers#setimmediatecallback-args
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
  let received = false;
  client.on('data', () => {
    received = true;
    console.log('data');
  });
  peer.end('x');
  setImmediate(function again() {
    if (received) console.log('immediates stop');
    else setImmediate(again);
  });
});
