// claim: The callback of pipeline has the store of that call, whoever ends the source.
// rules: CONTEXT-5
// needs: async-context, immediates, node-streams
// tier: quirk

const { AsyncLocalStorage } = require('node:async_hooks');
const { PassThrough, Writable, pipeline } = require('node:stream');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const source = new PassThrough();
storage.run('piped', pipeline, source, new Writable(), showStore('pipeline'));
storage.run('ended', () => setImmediate(() => source.end()));
