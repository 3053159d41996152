// claim: emit calls its listeners in order before it returns.
// rules: TASK-1
// needs: events
// tier: documented
// cites: node:events#asynchronous-vs-synchronous

const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.on('event', () => console.log('first listener'));
emitter.on('event', () => console.log('second listener'));
console.log('before emit');
emitter.emit('event');
console.log('after emit');
