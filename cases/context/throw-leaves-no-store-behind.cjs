// claim: After a handled throw from a tick, immediate or timer, the next callback has its own store.
// rules: CONTEXT-4
// needs: async-context, immediates, next-tick, process
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

process.on('uncaughtException', () => {});
for (const queue of [process.nextTick, setImmediate, setTimeout]) {
  storage.run('thrower', queue, () => {
    throw new Error();
  });
  queue(showStore('next callback'));
}
