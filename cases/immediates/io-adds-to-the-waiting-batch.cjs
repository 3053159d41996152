// claim: An immediate made in poll joins the batch of the same turn.
// rules: LOOP-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  console.log('message');
  setImmediate(() => console.log('made in poll'));
});
setTimeout(() => {
  setImmediate(() => {
    console.log('made by the timer');
    setImmediate(() => {
      console.log('next turn');
      port1.close();
    });
  });
  port1.postMessage('ready');
}, 1);
