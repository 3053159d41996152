// claim: A store that is falsy hides the outer one in each queue, like any other.
// rules: CONTEXT-2
// needs: async-context, fs, immediates, next-tick, queue-microtask
// tier: stable

const fs = require('node:fs');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

(async () => {
  const sources = [
    process.nextTick,
    queueMicrotask,
    setImmediate,
    setTimeout,
    (done) => Promise.resolve().then(done),
    (done) => fs.stat('.', done),
    (done) => AsyncLocalStorage.bind(done)(),
  ];
  for (const store of [0, '', false, null, undefined]) {
    const seen = [];
    for (const source of sources) {
      seen.push(
        await new Promise((resolve) =>
          storage.run('outer', () =>
            storage.run(store, () => source(() => resolve(storage.getStore() === store))),
          ),
        ),
      );
    }
    console.log(`'${store}'`, ...seen);
  }
})();
