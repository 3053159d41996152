// claim: Ticks left by a throwing close callback run after the next close callback.
// rules: TICK-8
// needs: next-tick, immediates, process, net
// tier: stable

const net = require('net');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
// Both listeners do the same, so it does not matter which socket closes first.
let closed = 0;
function onClose() {
  console.log(`close ${++closed}`);
  if (closed > 1) return;
  process.nextTick(() => console.log('tick'));
  throw new Error('from close');
}
const server = net.createServer((peer) => peer.on('error', () => {}).resume());
const connect = () =>
  new Promise((resolve) => {
    const socket = net.connect(server.address().port, '127.0.0.1', () => resolve(socket));
  });
server.listen(0, '127.0.0.1', async () => {
  const sockets = await Promise.all([connect(), connect()]);
  setImmediate(() => {
    server.close();
    for (const socket of sockets) socket.on('close', onClose).destroy();
  });
});
