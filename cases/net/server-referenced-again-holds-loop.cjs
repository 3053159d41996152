// claim: ref() on a server in beforeExit revives the loop.
// rules: LOOP-7
// needs: timer-objects, process, net
// tier: documented
// cites: node:net#serverref
// cites: node:process#event-beforeexit
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1').unref();
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => {
  server.ref();
  setTimeout(() => {
    console.log('unreferenced timer');
    server.unref();
  }, 5).unref();
});
