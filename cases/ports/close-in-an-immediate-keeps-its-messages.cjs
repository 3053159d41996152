// claim: Messages posted just before a close still arrive, though the close completes before the next poll.
// rules: PORT-3
// needs: immediates, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => console.log(`message ${name}`));
port2.on('close', () => console.log('close'));
setImmediate(() => {
  port1.postMessage('a');
  port1.postMessage('b');
  port1.close();
});
