// claim: A function that was bound outside any store has none, whatever its caller has.
// rules: CONTEXT-5
// needs: async-context
// tier: stable

const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const resource = new AsyncResource('job');
const functions = [
  AsyncResource.bind(showStore('AsyncResource.bind')),
  AsyncLocalStorage.bind(showStore('AsyncLocalStorage.bind')),
  AsyncLocalStorage.snapshot().bind(null, showStore('snapshot')),
  resource.bind(showStore('bind')),
  () => resource.runInAsyncScope(showStore('runInAsyncScope')),
];
for (const bound of functions) storage.run('caller', bound);
