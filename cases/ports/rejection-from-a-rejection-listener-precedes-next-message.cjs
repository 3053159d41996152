// claim: A rejection made by an unhandledRejection listener is reported before the next message arrives.
// rules: REJ-1
// needs: process, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

process.on('unhandledRejection', (error) => {
  console.log(`unhandled ${error.message}`);
  if (error.message === 'first') Promise.reject(new Error('second'));
});
const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => {
  console.log(`message ${name}`);
  if (name === 'a') Promise.reject(new Error('first'));
  else port2.close();
});
port1.postMessage('a');
port1.postMessage('b');
