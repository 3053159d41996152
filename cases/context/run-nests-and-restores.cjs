// claim: run() calls at once, and gives the outer store back on a return and on a throw.
// rules: CONTEXT-1
// needs: async-context
// tier: documented
// cites: node:async_context#asynclocalstoragerunstore-callback-args

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

storage.run('outer', () => {
  storage.run('inner', showStore('nested'));
  console.log('after a return', storage.getStore());
  try {
    storage.run('inner', () => {
      throw new Error();
    });
  } catch {
    console.log('after a throw', storage.getStore());
  }
});
console.log('outside', storage.getStore());
