// claim: A socket that an unreferenced server accepted is referenced, and keeps the loop alive.
// rules: LOOP-7
// needs: timer-objects, process, net
// tier: stable
const net = require('net');

const untilAccepted = setTimeout(() => {}, 1e8);
const server = net.createServer((peer) => {
  clearTimeout(untilAccepted);
  peer.on('data', (bytes) => {
    console.log(`data ${bytes}`);
    peer.destroy();
  });
  // Only the accepted socket is left to carry the loop to this timer, and on to the data.
  setTimeout(() => client.write('x'), 20).unref();
});
let client;
server.listen(0, '127.0.0.1', () => {
  server.unref();
  client = net.connect(server.address().port, '127.0.0.1').unref();
});
process.on('exit', () => console.log('exit'));
