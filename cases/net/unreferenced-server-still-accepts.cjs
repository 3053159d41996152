// claim: An unreferenced server accepts connections while something else keeps the loop alive.
// rules: LOOP-7
// needs: process, net
// tier: documented
// cites: node:net#serverunref
// cites: node:net#socketunref
const net = require('net');

const server = net.createServer((peer) => {
  console.log('connection');
  peer.destroy();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1')).unref();
process.on('exit', () => console.log('exit'));
