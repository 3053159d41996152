// claim: A listener that is added after the sender has closed still gets the messages that were waiting.
// rules: PORT-3
// needs: ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.on('close', () => {
  console.log('sender closed');
  port2.on('message', (name) => console.log(`message ${name}`));
});
port1.postMessage('a');
port1.postMessage('b');
port1.close();
