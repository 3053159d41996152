// claim: A listening server keeps the loop alive with every queue empty, so an unreferenced timer fires.
// rules: LOOP-7, LOOP-9
// needs: timer-objects, process, net
// tier: documented
// cites: node:net#serverunref
// cites: node:timers#timeoutunref
const net = require('net');

const server = net.createServer().listen(0, '127.0.0.1');
setTimeout(() => {
  console.log('unreferenced timer');
  server.close();
}, 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
