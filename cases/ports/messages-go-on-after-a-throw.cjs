// claim: After a handled throw in a message listener, the port's next message waits a turn.
// rules: PORT-1
// needs: immediates, process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => {
  console.log(`message ${name}`);
  if (name === 'b') return port2.close();
  setImmediate(() => console.log('immediate'));
  throw new Error('failure');
});
port1.postMessage('a');
port1.postMessage('b');
