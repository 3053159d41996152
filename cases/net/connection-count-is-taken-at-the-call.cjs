// claim: getConnections() calls back later, with the count that held when it was called.
// rules: TASK-1
// needs: net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => {
  server.getConnections((_error, count) => console.log(`count ${count}`));
  peer.destroy();
  console.log('destroyed');
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1'));
