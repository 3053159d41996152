// claim: A timer that is refreshed after it has fired runs with the store of the refresh.
// rules: CONTEXT-2
// needs: async-context, immediates, timer-objects
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

let rounds = 0;
const timer = storage.run(
  'made',
  setTimeout,
  () => {
    console.log(storage.getStore());
    if (++rounds === 1) storage.run('refreshed', setImmediate, () => timer.refresh());
  },
  1,
);
