// claim: A socket destroyed before its connect has started never connects, and closes in the close phase.
// rules: CLOSE-1
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net
  .createServer(() => console.log('connection'))
  .listen(0, '127.0.0.1', () => {
    const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
    client.on('close', () => {
      console.log('close');
      server.close();
    });
    client.destroy();
    setImmediate(() => console.log('immediate'));
  });
