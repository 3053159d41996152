// claim: A message that comes after the last listener was removed is kept for the next listener.
// rules: PORT-1
// needs: immediates, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
const ignore = () => {};
port2.on('message', ignore);
port2.off('message', ignore);
port1.postMessage('kept');
setImmediate(() => {
  console.log('listening again');
  port2.once('message', (text) => console.log(`message ${text}`));
});
