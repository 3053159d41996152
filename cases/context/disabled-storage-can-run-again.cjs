// claim: A disabled storage has no store, and after run() it carries one through the queues again.
// rules: CONTEXT-1
// needs: async-context, immediates
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  for (const round of [1, 2]) {
    await storage.run(round, async () => {
      await turn();
      console.log(storage.getStore());
      storage.disable();
      console.log(storage.getStore());
    });
  }
})();
