// claim: A socket accepted with pauseOnConnect learns of its peer's end only once it is resumed.
// rules: NET-4
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer({ pauseOnConnect: true }, (peer) => {
  server.close();
  peer.on('end', () => console.log('end'));
  process.once('beforeExit', () => {
    console.log('beforeExit');
    peer.resume();
  });
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').unref().end());
