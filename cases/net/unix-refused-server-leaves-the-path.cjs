// claim: A server that finds its path in use leaves it to the server that has it.
// rules: NET-1
// needs: net, unix-sockets
// tier: stable
const net = require('net');

const owner = net.createServer((peer) => peer.end()).listen('server.sock');
const rival = net.createServer().listen('server.sock');
rival.on('error', (refusal) => {
  console.log(refusal.code);
  const client = net.connect('server.sock', () => console.log('connect'));
  client.on('error', (error) => console.log(error.code));
  client.on('close', () => owner.close()).resume();
});
