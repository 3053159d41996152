// claim: A half-open socket that has read its end is no longer active, and lets the process exit unclosed.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  peer.on('end', () => console.log('end')).on('close', () => console.log('close'));
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end().unref());
process.on('exit', () => console.log('exit'));
