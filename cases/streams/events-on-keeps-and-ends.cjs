// claim: events.on gives the events that came before an error, and then throws it.
// rules: STREAM-10
// needs: events, util-extras
// tier: stable

const events = require('node:events');

(async () => {
  const emitter = new events.EventEmitter();
  const iterator = events.on(emitter, 'value');
  emitter.emit('value', 'a');
  emitter.emit('value', 'b');
  emitter.emit('error', new Error('failed'));
  try {
    for await (const [value] of iterator) console.log(value);
  } catch (error) {
    console.log('threw', error.message, 'listeners', emitter.listenerCount('value'));
  }
})();
