// claim: Entering, leaving or disabling one storage leaves another as it is.
// rules: CONTEXT-1
// needs: async-context, immediates
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const other = new AsyncLocalStorage();
const show = (place) => console.log(place, storage.getStore(), other.getStore());
storage.run('a', () =>
  other.run('b', () => {
    storage.exit(show, 'exit');
    setImmediate(() => {
      show('immediate');
      storage.disable();
      show('disabled');
    });
  }),
);
