// claim: A closed server's port can be listened on at once, while a connection that it accepted lasts.
// rules: NET-1
// needs: net
// tier: stable
const net = require('net');

const first = net.createServer((peer) => {
  const { port } = first.address();
  first.close();
  const second = net.createServer();
  const finish = (outcome) => {
    console.log(outcome);
    second.close();
    peer.end();
  };
  second.on('error', (error) => finish(error.code));
  second.listen(port, '127.0.0.1', () => finish('listening'));
});
first.listen(0, '127.0.0.1', () => net.connect(first.address().port, '127.0.0.1').resume());
