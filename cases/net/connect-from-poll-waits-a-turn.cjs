// claim: A connect started in poll completes in a later turn, behind this turn's immediates.
// rules: NET-2, POLL-2
// needs: immediates, fs, net
// tier: stable
const fs = require('fs');
const net = require('net');

const server = net.createServer((peer) => {
  peer.end();
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  fs.stat('.', () => {
    net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
    setImmediate(() => console.log('immediate'));
  });
});
