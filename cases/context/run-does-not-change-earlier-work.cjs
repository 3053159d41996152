// claim: Work keeps its stores when another storage is entered after it was queued.
// rules: CONTEXT-1, CONTEXT-2
// needs: async-context, immediates
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const other = new AsyncLocalStorage();
storage.run('first', () => {
  setImmediate(() => console.log(storage.getStore(), other.getStore()));
  other.enterWith('late');
  storage.enterWith('second');
});
