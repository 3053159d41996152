// claim: Three waiting clients are accepted in three turns, with the immediates of each between them.
// rules: NET-3, VER-3
// needs: immediates, net
// tier: stable
const net = require('net');

let accepted = 0;
const server = net.createServer((peer) => {
  const n = ++accepted;
  console.log(`connection ${n}`);
  setImmediate(() => console.log(`immediate ${n}`));
  peer.end();
  if (n === 3) server.close();
});
server.listen(0, '127.0.0.1', () => {
  for (let i = 0; i < 3; i++) net.connect(server.address().port, '127.0.0.1');
});
