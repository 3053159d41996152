// claim: Awaiting events.once resumes too late for a second event from the same tick.
// rules: TICK-1
// needs: next-tick, events
// tier: documented
// cites: node:events#caveats-when-awaiting-multiple-events

const { EventEmitter, once } = require('events');

const emitter = new EventEmitter();
process.nextTick(() => {
  emitter.emit('first');
  console.log(`second had a listener: ${emitter.emit('second')}`);
});
(async () => {
  await once(emitter, 'first');
  console.log('got first');
  await once(emitter, 'second');
  console.log('got second');
})();
