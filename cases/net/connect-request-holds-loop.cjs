// claim: A connect in flight keeps the loop alive even when its socket is unreferenced.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => peer.unref()).unref();
server.listen(0, '127.0.0.1', () =>
  net.connect(server.address().port, '127.0.0.1', () => console.log('connect')).unref(),
);
process.on('exit', () => console.log('exit'));
