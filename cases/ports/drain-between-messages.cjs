// claim: Ticks and microtasks run between two messages of one wake-up, and immediates after all of them.
// rules: PORT-1
// needs: next-tick, immediates, ports
// tier: stable
// events: message a | tick a | promise a | message b | tick b | promise b | immediate a | immediate b
// before: message a < tick a < message b < tick b < immediate a < immediate b
// before: message a < promise a < message b < promise b < immediate a
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', (name) => {
  console.log(`message ${name}`);
  setImmediate(() => console.log(`immediate ${name}`));
  Promise.resolve().then(() => console.log(`promise ${name}`));
  process.nextTick(() => console.log(`tick ${name}`));
  if (name === 'b') port2.unref();
});
port1.postMessage('a');
port1.postMessage('b');
