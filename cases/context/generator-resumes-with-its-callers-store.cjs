// claim: An async generator runs each step with the store of the next() that resumed it.
// rules: CONTEXT-2
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

(async () => {
  async function* steps() {
    for (;;) {
      await null;
      yield console.log(storage.getStore());
    }
  }
  const iterator = storage.run('made', steps);
  await storage.run('first', () => iterator.next());
  await storage.run('second', () => iterator.next());
})();
