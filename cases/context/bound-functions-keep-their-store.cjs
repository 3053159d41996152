// claim: bind and snapshot capture the store when they are called, and a resource's bind has the resource's.
// rules: CONTEXT-5
// needs: async-context
// tier: stable

const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const resource = storage.run('made', () => new AsyncResource('job'));
const functions = storage.run('bound', () => [
  AsyncResource.bind(showStore('AsyncResource.bind')),
  AsyncLocalStorage.bind(showStore('AsyncLocalStorage.bind')),
  AsyncLocalStorage.snapshot().bind(null, showStore('snapshot')),
  resource.bind(showStore('bind')),
  resource.bind(showStore('bind with this'), {}),
]);
for (const bound of functions) storage.run('caller', bound);
