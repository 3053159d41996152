// claim: The first listener references a port, though unref() was called before it.
// rules: PORT-1
// needs: ports
// tier: documented
// cites: node:worker_threads#portunref
// cites: node:worker_threads#porthasref

const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.unref();
port1.on('message', () => {});
console.log(`referenced: ${port1.hasRef()}`);
port1.close();
