// claim: All listeners of one message run before its ticks and microtasks, unlike in a browser.
// rules: TICK-3
// needs: next-tick, ports
// tier: stable
// events: first listener | second listener | tick | promise
// before: first listener < second listener < tick
// before: second listener < promise
const { MessageChannel } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
port2.on('message', () => {
  console.log('first listener');
  Promise.resolve().then(() => console.log('promise'));
  process.nextTick(() => console.log('tick'));
});
port2.addEventListener('message', () => {
  console.log('second listener');
  port2.close();
});
port1.postMessage(0);
