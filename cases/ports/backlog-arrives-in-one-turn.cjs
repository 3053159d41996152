// claim: A backlog above 1000 messages is delivered whole in one turn, but nothing that is posted meanwhile.
// rules: PORT-2
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
let count = 0;
port2.on('message', () => {
  if (++count === 1) port1.postMessage('late');
});
for (let i = 0; i < 1200; i++) port1.postMessage(i);
setImmediate(() => {
  console.log(`first turn: ${count}`);
  port2.close();
});
