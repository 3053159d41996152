// claim: The far end of a channel learns of a close through a message, so it closes one turn later.
// rules: PORT-3
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.on('close', () => {
  console.log('port1 close');
  setImmediate(() => console.log('immediate'));
});
port2.on('close', () => console.log('port2 close'));
port2.on('message', () => {});
port1.close();
