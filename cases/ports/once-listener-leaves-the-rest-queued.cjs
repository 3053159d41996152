// claim: A once listener takes one message, and the next stays in the port.
// rules: PORT-1
// needs: immediates, ports
// tier: stable

const { MessageChannel, receiveMessageOnPort } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('a');
port1.postMessage('b');
port2.once('message', (name) => {
  console.log(`message ${name}`);
  setImmediate(() => {
    const left = receiveMessageOnPort(port2);
    console.log(`left: ${left ? left.message : 'nothing'}`);
  });
});
