// claim: exit() hides the store from its callback and from the work that this starts.
// rules: CONTEXT-1
// needs: async-context
// tier: documented
// cites: node:async_context#asynclocalstorageexitcallback-args

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

storage.run('outer', () => {
  storage.exit(() => {
    console.log('inside exit', storage.getStore());
    setTimeout(showStore('timer'), 1);
  });
  console.log('after exit', storage.getStore());
});
