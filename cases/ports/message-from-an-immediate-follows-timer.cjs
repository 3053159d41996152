// claim: Posted from an immediate, a message arrives after an overdue timer and before a new immediate.
// rules: PORT-1, LOOP-1
// needs: immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setImmediate(() => {
  port1.postMessage(0);
  setImmediate(() => console.log('immediate'));
  setTimeout(() => console.log('timer'), 1);
  spin(5);
});
