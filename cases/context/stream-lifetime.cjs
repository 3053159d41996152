// claim: A stream is constructed, or reports its destruction, with the store of the call.
// rules: CONTEXT-2
// needs: abort, async-context, node-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');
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
  construct: (done) => new stream.Readable({ construct: done }),
  'close of a Readable': (done) => new stream.Readable().on('close', done).destroy(),
  'close of a Writable': (done) => new stream.Writable().on('close', done).destroy(),
  error: (done) => new stream.Duplex().on('error', done).destroy(new Error()),
  'close after an error': (done) =>
    new stream.Duplex()
      .on('error', () => {})
      .on('close', done)
      .destroy(new Error()),
  'an aborted signal': (done) =>
    new stream.Readable({ signal: AbortSignal.abort() }).on('error', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
