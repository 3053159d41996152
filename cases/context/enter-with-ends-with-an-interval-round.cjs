// claim: Each round of an interval starts with the store in which the interval was made.
// rules: CONTEXT-4
// needs: async-context
// tier: quirk

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

let rounds = 0;
const timer = storage.run(
  'made',
  setInterval,
  () => {
    console.log(storage.getStore());
    storage.enterWith('changed');
    if (++rounds === 2) clearInterval(timer);
  },
  1,
);
