// claim: ref() undoes an unref() that came before listen(), so the server keeps the loop alive.
// rules: LOOP-7
// needs: timer-objects, process, net
// tier: documented
// cites: node:net#serverref
const net = require('net');

const server = net.createServer().unref().ref().listen(0, '127.0.0.1');
setTimeout(() => {
  console.log('unreferenced timer');
  server.close();
}, 50).unref();
process.on('exit', () => console.log('exit'));
