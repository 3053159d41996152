// claim: A socket destroyed with its connect in flight emits close, and neither connect nor error.
// rules: CLOSE-3
// needs: next-tick, immediates, net
// tier: stable
const net = require('net');

const server = net.createServer((peer) => peer.on('error', () => {}).destroy());
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.on('error', () => console.log('error'));
  client.on('close', (hadError) => {
    console.log(`close ${hadError}`);
    server.close();
  });
  // The connect starts on the tick before this one.
  process.nextTick(() => client.destroy());
  setImmediate(() => console.log('immediate'));
});
