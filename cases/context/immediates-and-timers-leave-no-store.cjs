// claim: The ticks and I/O that follow a timer or an immediate have only their own stores.
// rules: CONTEXT-4
// needs: async-context, immediates, next-tick, ports
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const { port1, port2 } = new MessageChannel();
port1.once('message', showStore('message'));
storage.run(
  'timer',
  setTimeout,
  () =>
    storage.run('immediate', setImmediate, () => {
      storage.exit(process.nextTick, showStore('tick'));
      port2.postMessage(1);
    }),
  1,
);
