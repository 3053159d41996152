// claim: exit(), a bound function and a snapshot give the outer store back when their callback throws.
// rules: CONTEXT-1
// needs: async-context
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const fail = () => {
  throw new Error();
};
const calls = storage.run('inner', () => ({
  exit: () => storage.exit(fail),
  bind: AsyncLocalStorage.bind(fail),
  snapshot: AsyncLocalStorage.snapshot().bind(null, fail),
}));
for (const [name, call] of Object.entries(calls)) {
  storage.run('outer', () => {
    try {
      call();
    } catch {
      console.log(name, storage.getStore());
    }
  });
}
