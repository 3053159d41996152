// claim: emit goes on to the next listener when an async listener reaches await.
// rules: TICK-3
// needs: events
// tier: documented
// cites: node:events#asynchronous-vs-synchronous
// cites: ecma262#sec-jobs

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
