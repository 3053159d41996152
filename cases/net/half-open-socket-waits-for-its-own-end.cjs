// claim: With allowHalfOpen, a socket whose peer has ended neither finishes nor closes until it calls end().
// rules: NET-8
// needs: net
// tier: documented
// cites: node:net#event-end
// cites: node:stream#event-finish
const net = require('net');

const server = net.createServer({ allowHalfOpen: true }, (peer) => {
  for (const name of ['end', 'finish', 'close']) peer.on(name, () => console.log(name));
  peer.on('end', () => {
    setTimeout(() => {
      console.log('timer ends it');
      peer.end();
    }, 5);
  });
  server.close();
});
server.listen(0, '127.0.0.1', () => net.connect(server.address().port, '127.0.0.1').end());
