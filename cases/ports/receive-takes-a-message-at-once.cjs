// claim: receiveMessageOnPort takes the oldest message with no listener and no turn of the loop.
// rules: PORT-1
// needs: ports
// tier: documented
// cites: node:worker_threads#worker_threadsreceivemessageonportport

const { MessageChannel, receiveMessageOnPort } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('a');
port1.postMessage('b');
console.log(receiveMessageOnPort(port2).message);
console.log(receiveMessageOnPort(port2).message);
console.log(receiveMessageOnPort(port2));
