// claim: A port in use is reported by a tick that the lookup queues, so between two rounds of other ticks.
// rules: NET-1
// needs: next-tick, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  const rival = net.createServer().listen(server.address().port, '127.0.0.1');
  rival.on('error', (error) => {
    console.log(error.code);
    server.close();
  });
  process.nextTick(() => {
    console.log('first tick');
    process.nextTick(() => console.log('second tick'));
  });
});
