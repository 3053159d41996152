// claim: One unref() undoes any number of ref() calls on a port.
// rules: LOOP-7
// needs: process, ports
// tier: documented
// cites: node:worker_threads#portref
// cites: node:worker_threads#portunref
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('message', () => {});
port1.ref();
port1.ref();
port1.unref();
process.on('exit', () => console.log('exit'));
