// claim: After a close listener come its tick, its promise, its overdue timer and only then its immediate.
// rules: CLOSE-1, IMM-3, TICK-3
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

const { port1 } = new MessageChannel();
port1.on('close', () => {
  console.log('close');
  setTimeout(() => console.log('timer'), 1);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
  spin(5);
});
port1.close();
