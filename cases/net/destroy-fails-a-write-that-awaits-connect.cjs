// claim: A write that waits for the connection is failed by the close of a socket destroyed before it.
// rules: NET-2
// needs: net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  client.on('close', () => console.log('close'));
  client.write('x', (error) => console.log(error.code));
  client.destroy();
  server.close();
});
