// claim: A throw from a connect listener skips ready, and its tick still precedes its promise.
// rules: TICK-8
// needs: next-tick, process, net
// tier: stable
const net = require('net');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const server = net.createServer((peer) => {
  peer.destroy();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').unref();
  client.on('ready', () => console.log('ready'));
  client.on('connect', () => {
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
    throw new Error('connect');
  });
});
