// claim: Posted from a timer, a message arrives before an immediate and before a new overdue timer.
// rules: PORT-1, LOOP-1
// needs: immediates, ports
// tier: stable
// events: message | immediate | timer
// before: message < immediate
// before: message < timer
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
setTimeout(() => {
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  port1.postMessage(0);
  spin(5);
}, 1);
