// claim: Emptying a full read buffer in beforeExit starts the socket reading again, which revives the loop.
// rules: NET-4
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer({ highWaterMark: 1 });
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1').unref();
  client.write('x');
  server.on('connection', (peer) => {
    server.close();
    process.once('beforeExit', () => {
      console.log('beforeExit');
      peer.on('data', (chunk) => console.log(`data ${chunk}`));
      peer.on('end', () => console.log('end'));
      client.end();
    });
  });
});
