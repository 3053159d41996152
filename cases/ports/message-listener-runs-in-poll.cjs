// claim: After a message listener, its immediate runs before its overdue timer.
// rules: IMM-3
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  console.log('message');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  spin(5);
});
port1.postMessage(0);
