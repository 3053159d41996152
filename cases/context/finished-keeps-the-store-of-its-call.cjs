// claim: The callback of finished has the store of that call, whoever ends the stream.
// rules: CONTEXT-5
// needs: async-context, immediates, node-streams
// tier: quirk

const { AsyncLocalStorage } = require('node:async_hooks');
const { Writable, finished } = require('node:stream');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const sink = new Writable();
storage.run('watched', finished, sink, showStore('finished'));
storage.run('ended', () => setImmediate(() => sink.end()));
