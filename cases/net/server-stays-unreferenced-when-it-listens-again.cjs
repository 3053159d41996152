// claim: A server that was unreferenced still is when it has closed and listens again.
// rules: LOOP-7
// needs: process, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  server.unref();
  server.close(() => server.listen(0, '127.0.0.1', () => console.log('listening again')));
});
process.on('exit', () => console.log('exit'));
