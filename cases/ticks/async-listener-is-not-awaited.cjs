// claim: emit goes on to the next listener when an async listener reaches await.
// rules: TICK-3, TASK-1
// needs: events
// tier: documented

const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('event', async () => {
  console.log('first starts');
  await null;
  console.log('first resumes');
});
emitter.on('event', () => console.log('second'));
emitter.emit('event');
console.log('after emit');
