// claim: A message posted by the entry script arrives after ticks and an overdue timer, and before immediates.
// rules: PORT-1, LOOP-1
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1, port2 } = new MessageChannel();
port2.once('message', () => console.log('message'));
port1.postMessage(0);
setTimeout(() => console.log('timer'), 1);
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));
spin(5);
