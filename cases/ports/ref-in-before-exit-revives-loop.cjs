// claim: Referencing a port in beforeExit revives the loop and delivers the message that was waiting.
// rules: PORT-1
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => {
  console.log('message');
  port2.unref();
});
port2.unref();
port1.postMessage(0);
process.on('beforeExit', () => console.log('beforeExit'));
process.once('beforeExit', () => port2.ref());
