// claim: A Writable whose write is done at once reports with the store of the call.
// rules: CONTEXT-2
// needs: async-context, node-streams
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

const writable = (options) =>
  new stream.Writable({ write: (_chunk, _encoding, next) => next(), ...options });

const calls = {
  write: (done) => writable().write('text', done),
  'write of nothing': (done) => writable().write('', done),
  drain: (done) => {
    const corked = writable({ highWaterMark: 1 }).on('drain', done);
    corked.cork();
    corked.write('text');
    corked.uncork();
  },
  end: (done) => writable().end(done),
  'finish after final': (done) =>
    writable({ final: (next) => next() })
      .on('finish', done)
      .end(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
