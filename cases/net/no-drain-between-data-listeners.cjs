// claim: All listeners of one data event run before the ticks and microtasks of the first.
// rules: TICK-3
// needs: next-tick, immediates, net
// tier: documented
// cites: node:events#asynchronous-vs-synchronous
// cites: node:process#processnexttickcallback-args
// events: first listener | second listener | tick | promise
// before: first listener < second listener < tick
// before: second listener < promise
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
  client.on('data', () => {
    console.log('first listener');
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
  client.on('data', () => console.log('second listener'));
  peer.end('x');
});
