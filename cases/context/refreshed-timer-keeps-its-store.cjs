// claim: A pending timer that is refreshed in another store keeps the store of its creation.
// rules: CONTEXT-2
// needs: async-context, timer-objects
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const timer = storage.run('made', () => setTimeout(showStore('timer'), 1));
storage.run('refreshed', () => timer.refresh());
