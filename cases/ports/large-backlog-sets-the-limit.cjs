// claim: A port that feeds itself gets as many messages in a turn as were waiting, if that is over 1000.
// rules: PORT-2
// needs: immediates, ports
// tier: stable

const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let count = 0;
port2.on('message', () => {
  count++;
  port1.postMessage('more');
});
for (let i = 0; i < 1500; i++) port1.postMessage('waiting');
setImmediate(() => {
  console.log(`immediate after ${count} messages`);
  port2.close();
});
