// claim: A socket whose read buffer is full stops reading, and no longer keeps the loop alive.
// rules: NET-4
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer({ highWaterMark: 1 }, () => {
  console.log('connection');
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').unref().write('unread');
});
process.on('exit', () => console.log('exit'));
