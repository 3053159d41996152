// claim: beforeExit and exit have no store, whatever the last callback had.
// rules: CONTEXT-6
// needs: async-context, immediates, process
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

storage.run('added', () => {
  process.on('beforeExit', showStore('beforeExit'));
  process.on('exit', showStore('exit'));
  setImmediate(() => storage.enterWith('last'));
});
