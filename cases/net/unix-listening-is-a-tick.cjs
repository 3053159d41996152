// claim: Listening on a path binds at once and emits listening on a tick; close() removes the path at once.
// rules: NET-1
// needs: fs, net, unix-sockets, posix
// tier: stable
const fs = require('fs');
const net = require('net');

Promise.resolve().then(() => console.log('promise'));
const server = net.createServer().listen('server.sock', () => {
  console.log('listening');
  server.close();
  console.log(`exists after close: ${fs.existsSync('server.sock')}`);
});
console.log(`exists after listen: ${fs.existsSync('server.sock')}`);
