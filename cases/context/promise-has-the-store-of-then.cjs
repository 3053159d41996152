// claim: A promise callback has the store in which it was attached, not the one in which the promise was made or settled.
// rules: CONTEXT-2
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

let settle;
const promise = storage.run(
  'made',
  () =>
    new Promise((resolve) => {
      settle = resolve;
    }),
);
storage.run('attached', () => promise.then(showStore('then')));
storage.run('awaited', async () => {
  await promise;
  console.log('await', storage.getStore());
});
storage.run('settled', setTimeout, settle, 1);
