// claim: A performance observer is called with the store of the call.
// rules: CONTEXT-2
// needs: async-context, perf-hooks, performance
// tier: stable
// Generated from cases/tables.
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

const calls = {
  mark: (done) => {
    new PerformanceObserver(done).observe({ type: 'mark' });
    performance.mark('here');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
