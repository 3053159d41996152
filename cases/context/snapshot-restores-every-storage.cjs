// claim: A snapshot brings back all the stores of its time, and hides those entered since.
// rules: CONTEXT-5
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const [second, third] = [new AsyncLocalStorage(), new AsyncLocalStorage()];
const inSnapshot = storage.run('a', () => second.run('b', AsyncLocalStorage.snapshot));
third.run('c', () =>
  inSnapshot(() => console.log(storage.getStore(), second.getStore(), third.getStore())),
);
