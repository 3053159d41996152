// claim: A closed server emits close only once its last connection has gone.
// rules: CLOSE-4
// needs: net
// tier: documented
// cites: node:net#serverclosecallback
const net = require('net');

const server = net.createServer((peer) => {
  server.close(() => console.log('server close'));
  setTimeout(() => {
    console.log('connection is destroyed');
    peer.destroy();
  }, 5);
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
