// claim: A socket accepted with pauseOnConnect does not read, so it does not keep the loop alive.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer({ pauseOnConnect: true }, () => {
  console.log('connection');
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').unref());
process.on('exit', () => console.log('exit'));
