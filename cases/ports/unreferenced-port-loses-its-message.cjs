// claim: A message for an unreferenced port is never delivered when nothing else keeps the loop alive.
// rules: LOOP-7
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => console.log('message'));
port2.unref();
port1.postMessage(0);
process.on('exit', () => console.log('exit'));
