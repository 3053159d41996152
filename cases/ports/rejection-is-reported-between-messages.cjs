// claim: A rejection in one message listener is reported before the next message arrives.
// rules: REJ-1
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

process.on('unhandledRejection', (error) => console.log(`unhandled ${error.message}`));
const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => {
  console.log(`message ${name}`);
  Promise.reject(new Error(name));
  if (name === 'b') port2.close();
});
port1.postMessage('a');
port1.postMessage('b');
