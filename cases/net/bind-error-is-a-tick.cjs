// claim: A port in use is reported by an error event on a tick, before promises and immediates.
// rules: NET-1
// needs: immediates, net
// tier: stable
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  const rival = net
    .createServer()
    .listen(server.address().port, '127.0.0.1', () => console.log('listening'));
  rival.on('error', (error) => {
    console.log(error.code);
    server.close();
  });
  console.log('listen returned');
});
