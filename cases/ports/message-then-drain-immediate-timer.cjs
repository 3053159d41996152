// claim: After a message listener come its tick, its promise, its immediate and then its overdue timer.
// rules: PORT-1, TICK-3, IMM-3
// needs: next-tick, immediates, ports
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
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
port1.postMessage(0);
