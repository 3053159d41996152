// claim: A listener has the store of emit(), abort() or dispatchEvent(), not the one in which it was added.
// rules: CONTEXT-3
// needs: abort, async-context, events
// tier: stable

const events = require('node:events');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const emitter = new events.EventEmitter();
const target = new EventTarget();
const stop = new AbortController();
storage.run('added', () => {
  emitter.on('event', showStore('emit'));
  target.addEventListener('event', showStore('dispatchEvent'));
  stop.signal.addEventListener('abort', showStore('abort'));
});
storage.run('fired', () => {
  emitter.emit('event');
  target.dispatchEvent(new Event('event'));
  stop.abort();
});
