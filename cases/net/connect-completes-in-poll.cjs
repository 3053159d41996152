// claim: After a connect listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, net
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
    spin(5);
  });
});
