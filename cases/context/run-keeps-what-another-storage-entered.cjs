// claim: enterWith() inside run() is undone for that storage, and lasts for another.
// rules: CONTEXT-1
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const other = new AsyncLocalStorage();
storage.run('run', () => {
  storage.enterWith('entered');
  other.enterWith('entered');
});
console.log(storage.getStore(), other.getStore());
