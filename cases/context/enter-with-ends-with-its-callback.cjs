// claim: enterWith() in a tick, microtask, immediate or timer does not reach the next one.
// rules: CONTEXT-4
// needs: async-context, immediates, next-tick, queue-microtask
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

for (const queue of [process.nextTick, queueMicrotask, setImmediate, setTimeout]) {
  queue(() => storage.enterWith('leaked'));
  queue(showStore('next callback'));
}
