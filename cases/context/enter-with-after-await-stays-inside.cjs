// claim: enterWith() reaches the caller of an async function before its first await, and not after it.
// rules: CONTEXT-4
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

(async () => {
  async function enter() {
    storage.enterWith('before await');
    await null;
    storage.enterWith('after await');
  }
  await enter();
  console.log(storage.getStore());
})();
