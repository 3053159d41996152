// claim: An unreferenced timer ends the wait of a loop that only a server keeps alive.
// rules: TIMER-15, LOOP-9
// needs: timer-objects, net
// tier: documented
// cites: node:timers#timeoutunref

const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1', () => {
  setTimeout(() => {
    console.log('unreferenced');
    server.close();
  }, 3).unref();
});
