// claim: Ticks and promises of one listener wait for the other listeners and for the caller of emit.
// rules: TICK-3
// needs: next-tick, events
// tier: documented
// cites: node:events#asynchronous-vs-synchronous
// cites: node:process#processnexttickcallback-args
// events: first listener | second listener | after emit | tick | promise
// before: first listener < second listener < after emit < tick
// before: after emit < promise

const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('event', () => {
  console.log('first listener');
  process.nextTick(() => console.log('tick'));
  Promise.resolve().then(() => console.log('promise'));
});
emitter.on('event', () => console.log('second listener'));
setTimeout(() => {
  emitter.emit('event');
  console.log('after emit');
}, 1);
