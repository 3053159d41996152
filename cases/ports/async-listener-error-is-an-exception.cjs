// claim: The rejection of an async message listener is an uncaught exception, not an unhandled rejection.
// rules: PORT-1
// needs: process, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

process.on('unhandledRejection', () => console.log('unhandledRejection'));
process.on('uncaughtException', (error) => console.log(`uncaughtException: ${error.message}`));
const { port1, port2 } = new MessageChannel();
port2.once('message', async () => {
  throw new Error('from listener');
});
port1.postMessage('hello');
