// claim: A server that is closed while its host name is looked up never listens.
// rules: NET-1
// needs: process, dns, net
// tier: quirk
const net = require('net');

const server = net.createServer().listen(0, 'localhost', () => {
  console.log('listening');
  server.close();
});
server.close();
process.on('exit', () => console.log(`listening at exit: ${server.listening}`));
