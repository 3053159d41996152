// claim: The listeners of an EventEmitterAsyncResource have the store of its creation.
// rules: CONTEXT-5
// needs: async-context, events, util-extras
// tier: documented
// cites: node:events#class-eventseventemitterasyncresource-extends-eventemitter

const events = require('node:events');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const emitter = storage.run('made', () => new events.EventEmitterAsyncResource({ name: 'job' }));
emitter.on('event', showStore('listener'));
storage.run('emitted', () => emitter.emit('event'));
