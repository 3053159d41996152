// claim: A listener that closes its port cannot reply from its tick any more.
// rules: PORT-3
// needs: next-tick, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.on('message', (text) => console.log(text));
port2.on('message', () => {
  port2.postMessage('reply from the listener');
  port2.close();
  process.nextTick(() => port2.postMessage('reply from the tick'));
});
port1.postMessage('request');
