// claim: After a port's close listener come its tick and then its promise, ahead of its immediate.
// rules: TICK-3
// needs: next-tick, immediates, ports
// tier: stable
const { MessageChannel } = require('worker_threads');

const { port1 } = new MessageChannel();
port1.on('close', () => {
  console.log('close');
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
port1.close();
