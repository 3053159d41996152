// claim: After a connect listener come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  peer.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    setImmediate(() => console.log('immediate'));
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
  });
});
