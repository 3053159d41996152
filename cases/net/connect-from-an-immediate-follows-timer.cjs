// claim: A connect started in an immediate cannot complete before that turn's overdue timer.
// rules: LOOP-1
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
  setImmediate(() => {
    net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
    setTimeout(() => console.log('timer'), 1);
    spin(5);
  });
});
