// claim: An error event that nobody listens to is thrown out of emit.
// rules: API-11
// needs: process, events
// tier: documented
// cites: node:events#error-events

const EventEmitter = require('events');

process.on('uncaughtException', (error) => console.log(`caught ${error.message}`));
setTimeout(() => {
  new EventEmitter().emit('error', new Error('unheard'));
  console.log('after emit');
}, 1);
