// claim: What is written to a TCP socket can be read in the next poll.
// rules: none
// tier: quirk
const net = require('node:net');
const server = net.createServer((peer) => {
  server.close();
  client.on('data', () => console.log('data'));
  client.write('ready');
  peer.on('data', () =>
    setImmediate(() => {
      peer.end('a');
      setImmediate(() => console.log('immediate'));
    }),
  );
});
let client;
server.listen(0, '127.0.0.1', () => {
  client = net.connect(server.address().port, '127.0.0.1');
});
