// claim: The callback of finished has the store of that call when a web stream closes or its signal aborts.
// rules: CONTEXT-5
// needs: abort, async-context, node-streams, web-streams
// tier: quirk

const { AsyncLocalStorage } = require('node:async_hooks');
const { Writable, finished } = require('node:stream');

const storage = new AsyncLocalStorage();

const showStore = (place) => () => console.log(place, storage.getStore());

const stop = new AbortController();
const sink = new WritableStream();
storage.run('watched', () => {
  finished(sink, showStore('closed'));
  finished(new Writable(), { signal: stop.signal }, showStore('aborted'));
});
storage.run('ended', () => {
  stop.abort();
  sink.close();
});
