// claim: Code that awaits a connection resumes after the ticks of the connection listeners.
// rules: TICK-3
// needs: next-tick, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', async () => {
  net.connect(server.address().port, '127.0.0.1');
  const accepted = new Promise((resolve) => server.on('connection', resolve));
  server.on('connection', () => process.nextTick(() => console.log('tick')));
  const peer = await accepted;
  console.log('resumed');
  peer.end();
  server.close();
});
