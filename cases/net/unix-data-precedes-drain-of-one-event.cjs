// claim: A socket that is ready both ways emits `data` before `drain`.
// rules: NET-6
// needs: immediates, buffer, net, unix-sockets
// tier: stable
const net = require('net');

const server = net.createServer({ pauseOnConnect: true }, (peer) => {
  server.close();
  // The reply leaves in the poll that makes room for the blocked write.
  peer.once('data', () => peer.write('reply'));
  setImmediate(() => {
    const block = Buffer.alloc(1 << 16);
    while (client.writableLength === 0) client.write(block);
    peer.resume();
  });
});
const client = net.connect(server.listen('server.sock').address());
client.on('data', () => console.log('data'));
client.on('drain', () => {
  console.log('drain');
  client.end();
});
