// claim: After a connect listener come its tick, its promise, its immediate and then its overdue timer.
// rules: NET-2, TICK-3, IMM-3
// needs: next-tick, immediates, net
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const server = net.createServer((peer) => {
  peer.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1', () => {
    console.log('connect');
    setTimeout(() => console.log('timer'), 1);
    setImmediate(() => console.log('immediate'));
    Promise.resolve().then(() => console.log('promise'));
    process.nextTick(() => console.log('tick'));
    spin(5);
  });
  Promise.resolve().then(() => console.log('first promise'));
});
