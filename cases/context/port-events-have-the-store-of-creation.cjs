// claim: A message has the store in which its port was made, not that of the listener or the sender.
// rules: CONTEXT-3
// needs: async-context, ports
// tier: stable

const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const { port1, port2 } = storage.run('made', () => new MessageChannel());
storage.run('listened', () => port1.once('message', showStore('message')));
storage.run('posted', () => port2.postMessage(1));
