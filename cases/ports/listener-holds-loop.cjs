// claim: A message listener keeps the loop alive, long enough for an unreferenced timer to post to it.
// rules: LOOP-7, LOOP-9
// needs: timer-objects, process, ports
// tier: documented
// cites: node:worker_threads#portref
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setTimeout(() => port1.postMessage(0), 10).unref();
process.on('beforeExit', () => console.log('beforeExit'));
