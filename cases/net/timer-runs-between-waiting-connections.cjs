// claim: A timer that falls due while one client is accepted runs before the next waiting client is.
// rules: NET-3, VER-3
// needs: net
// tier: stable
const net = require('net');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

let accepted = 0;
const server = net.createServer((peer) => {
  console.log(`connection ${++accepted}`);
  peer.end();
  if (accepted === 2) return server.close();
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 2; i++) net.connect(server.address().port, '127.0.0.1');
});
