// claim: A server that was unreferenced before it listened does not keep the loop alive.
// rules: LOOP-7
// needs: process, net
// tier: documented
// cites: node:net#serverunref
// cites: node:net#event-listening
const net = require('net');

net
  .createServer()
  .unref()
  .listen(0, '127.0.0.1', () => console.log('listening'))
  .on('close', () => console.log('close'));
process.on('exit', () => console.log('exit'));
