// claim: A server goes on accepting after its connection listener has thrown.
// rules: API-11
// needs: process, net
// tier: stable
const net = require('net');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
let accepted = 0;
const server = net.createServer((peer) => {
  peer.end();
  if (++accepted === 2) server.close();
  throw new Error(`connection ${accepted}`);
});
server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 2; i++) net.connect(server.address().port, '127.0.0.1');
});
