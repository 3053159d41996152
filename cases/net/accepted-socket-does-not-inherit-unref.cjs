// claim: A socket accepted by an unreferenced server keeps the loop alive by itself.
// rules: LOOP-7
// needs: timer-objects, process, net
// tier: stable
const net = require('net');

const untilAccepted = setTimeout(() => {}, 1e8);
const server = net.createServer((peer) => {
  clearTimeout(untilAccepted);
  setTimeout(() => {
    console.log('unreferenced timer');
    peer.destroy();
  }, 50).unref();
});
server.unref().listen(0, '127.0.0.1', () => {
  net.connect(server.address().port, '127.0.0.1').unref();
});
process.on('exit', () => console.log('exit'));
