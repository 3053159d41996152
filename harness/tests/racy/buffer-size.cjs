// claim: The kernel takes 100 KiB at once.
// rules: none
// tier: quirk
const net = require('node:net');
const server = net.createServer((peer) => peer.resume());
server.listen('a.sock');
const client = net.connect('a.sock', () => {
  client.end(Buffer.alloc(100 << 10));
  console.log(client.writableLength === 0);
  server.close();
});
