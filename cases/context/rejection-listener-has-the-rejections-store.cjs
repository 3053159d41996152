// claim: An unhandledRejection listener has the store in which each promise was rejected, and leaves none behind.
// rules: CONTEXT-6
// needs: async-context, process
// tier: quirk

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

process.on('unhandledRejection', (reason) => console.log(reason, storage.getStore()));
storage.run('first', () => {
  Promise.reject('at once');
});
Promise.reject('without a store');
let fail;
storage.run('made', () => {
  new Promise((_, reject) => {
    fail = reject;
  });
});
storage.run('second', setTimeout, fail, 1, 'from a timer');
process.on('exit', showStore('exit'));
