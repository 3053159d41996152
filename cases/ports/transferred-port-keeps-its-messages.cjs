// claim: Messages that wait in a port go with it when it is transferred.
// rules: PORT-1
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const carrier = new MessageChannel();
const { port1, port2 } = new MessageChannel();
port1.postMessage('posted before the transfer');
carrier.port2.once('message', (moved) => {
  moved.on('message', (text) => console.log(text));
  port1.postMessage('posted after it');
  port1.close();
});
carrier.port1.postMessage(port2, [port2]);
