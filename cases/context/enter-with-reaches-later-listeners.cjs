// claim: enterWith() in a listener reaches the later listeners, the emitter's caller and what that starts.
// rules: CONTEXT-4
// needs: async-context, events
// tier: documented
// cites: node:async_context#asynclocalstorageenterwithstore

const events = require('node:events');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const emitter = new events.EventEmitter();
emitter.on('event', () => storage.enterWith('entered'));
emitter.on('event', showStore('next listener'));
emitter.emit('event');
console.log('after emit', storage.getStore());
setTimeout(showStore('timer'), 1);
