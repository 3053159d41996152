// claim: An uncaughtException listener has the store of the immediate that threw.
// rules: CONTEXT-2
// needs: async-context, immediates, process
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

process.on('uncaughtException', showStore('listener'));
storage.run('thrower', setImmediate, () => {
  throw new Error();
});
