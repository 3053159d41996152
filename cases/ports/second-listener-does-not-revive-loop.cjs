// claim: Adding a listener to an unreferenced port that has one already does not bring the loop back.
// rules: PORT-1
// needs: process, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => console.log('first listener'));
port2.unref();
process.once('beforeExit', () => {
  port2.on('message', () => port2.close());
  port1.postMessage('unheard');
  console.log('beforeExit');
});
