// claim: The two ends of a connection learn of it in either order, and both before the data that follows.
// rules: NET-2, RACE-14
// needs: net
// tier: stable
// events: connect | connection | client data | server end
// before: connect < client data < server end
// before: connection < client data
const net = require('net');

const server = net.createServer((peer) => {
  console.log('connection');
  peer
    .on('end', () => console.log('server end'))
    .resume()
    .write('x');
  server.close();
});
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1', () => console.log('connect'));
  client.on('data', () => {
    console.log('client data');
    client.end();
  });
});
