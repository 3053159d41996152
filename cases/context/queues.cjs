// claim: Each queue calls back with the store of the call.
// rules: CONTEXT-2
// needs: async-context, immediates, next-tick, queue-microtask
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
  nextTick: (done) => process.nextTick(done),
  'nextTick with arguments': (done) => process.nextTick(done, 1, 2, 3, 4, 5),
  queueMicrotask: (done) => queueMicrotask(done),
  setTimeout: (done) => setTimeout(done, 1),
  setInterval: (done) => {
    let rounds = 2;
    const timer = setInterval(() => --rounds || done(clearInterval(timer)), 1);
  },
  setImmediate: (done) => setImmediate(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
