// claim: runInAsyncScope has the store of the resource's creation, and restores the caller's, also after a throw.
// rules: CONTEXT-5
// needs: async-context, immediates
// tier: stable

const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const resource = storage.run('made', () => new AsyncResource('job'));
const bare = new AsyncResource('job');
storage.run('caller', () => {
  resource.runInAsyncScope(showStore('inside'));
  console.log('after a return', storage.getStore());
  bare.runInAsyncScope(showStore('inside one without a store'));
  try {
    resource.runInAsyncScope(() => {
      throw new Error();
    });
  } catch {
    console.log('after a throw', storage.getStore());
  }
  resource.runInAsyncScope(setImmediate, null, showStore('immediate'));
});
