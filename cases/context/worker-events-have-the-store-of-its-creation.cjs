// claim: A worker's online, error and exit have the store in which it was made, and the worker itself has none.
// rules: CONTEXT-3, CONTEXT-6
// needs: async-context, immediates, ports, workers
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');
const { Worker, isMainThread } = require('node:worker_threads');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

if (isMainThread) {
  const worker = storage.run('made', () => new Worker(__filename));
  worker.on('online', showStore('online')).on('exit', showStore('exit'));
  worker.on('error', (error) => console.log('error', storage.getStore(), error.message));
} else {
  setImmediate(() => {
    throw new Error(`inside ${storage.getStore()}`);
  });
}
