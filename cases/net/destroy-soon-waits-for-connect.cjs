// claim: destroySoon() on a connecting socket waits for the connection and the writes.
// rules: NET-2
// needs: net
// tier: documented
// cites: node:net#socketdestroysoon
// cites: node:net#socketwritedata-encoding-callback
const net = require('net');

const server = net.createServer((peer) => {
  peer.resume();
});
server.unref().listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.write('x', (error) => console.log(error?.code ?? 'written'));
  client.on('close', () => console.log('close'));
  client.destroySoon();
});
