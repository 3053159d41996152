// claim: Ticks, immediates and timers that run in one batch each have their own store, or none.
// rules: CONTEXT-2
// needs: async-context, immediates, next-tick, process, queue-microtask
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const seen = [];
for (const queue of [process.nextTick, queueMicrotask, setImmediate, setTimeout]) {
  const stores = [];
  seen.push(stores);
  const look = () => stores.push(String(storage.getStore()));
  storage.run('a', queue, look);
  queue(look);
  storage.run('b', queue, look);
}
process.on('exit', () => console.log(seen.join('\n')));
