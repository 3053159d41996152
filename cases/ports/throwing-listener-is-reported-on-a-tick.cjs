// claim: A message listener's throw is rethrown from a tick, so the other listeners and earlier ticks come first.
// rules: PORT-1
// needs: next-tick, process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  process.nextTick(() => console.log('tick'));
  throw new Error('failure');
});
port2.once('message', () => console.log('second listener'));
port1.postMessage(0);
