// claim: A port whose listener keeps feeding it gets 1000 messages in one turn.
// rules: PORT-2
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let count = 0;
port2.on('message', () => {
  if (++count < 5000) port1.postMessage(0);
});
port1.postMessage(0);
setImmediate(() => {
  console.log(`first turn: ${count}`);
  setImmediate(() => {
    console.log(`second turn: ${count}`);
    port2.close();
  });
});
