// claim: Ticks and promises of one listener wait for the other listeners and for the caller of emit.
// rules: TICK-3
// needs: next-tick, events
// tier: documented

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
