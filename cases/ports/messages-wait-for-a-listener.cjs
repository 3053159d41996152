// claim: Messages posted before there is a listener are kept, and arrive in order after one is added.
// rules: PORT-1
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('a');
port1.postMessage('b');
setImmediate(() => {
  port2.on('message', (name) => {
    console.log(`message ${name}`);
    if (name === 'b') port2.close();
  });
  process.nextTick(() => console.log('tick'));
  console.log('listening');
});
