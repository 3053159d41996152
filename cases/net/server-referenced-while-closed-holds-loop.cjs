// claim: A server that is referenced between close() and its next listen() keeps the loop alive.
// rules: LOOP-7
// needs: timer-objects, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => server.unref().close());
server.once('close', () => {
  server.ref().listen(0, '127.0.0.1', () => console.log('listening again'));
  setTimeout(() => {
    console.log('unreferenced timer');
    server.close();
  }, 50).unref();
});
