// claim: Two sockets that answer each other without end still let a timer run.
// rules: LOOP-1
// needs: immediates, net
// tier: documented
// cites: node-learn:event-loop-timers-and-nexttick#poll
// cites: node-learn:event-loop-timers-and-nexttick#timers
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
  let fired = false;
  setTimeout(() => {
    fired = true;
    console.log('timer');
  }, 5);
  peer.on('data', () => peer.write('x'));
  client.on('data', () => (fired ? client.end() : client.write('x')));
  client.on('close', () => console.log('close'));
  client.write('x');
});
