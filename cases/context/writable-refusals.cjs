// claim: A Writable reports a write or an end that fails with the store of the call.
// rules: CONTEXT-2
// needs: async-context, node-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');
const { AsyncLocalStorage } = require('node:async_hooks');

const storage = new AsyncLocalStorage();

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

function ask(call) {
  return new Promise((resolve) => {
    const store = {};
    storage.run(store, call, () => {
      resolve(storage.getStore() === store ? 'store of the call' : 'another store');
    });
  });
}

const writable = (options) => new stream.Writable({ write() {}, ...options }).on('error', () => {});
let finished;

const calls = {
  'write that fails': (done) =>
    writable({ write: (_chunk, _encoding, next) => next(new Error()) }).write('text', done),
  'write after end': (done) => writable().end().write('text', done),
  'write after destroy': (done) => writable().destroy().write('text', done),
  'end after finish': (done) => finished.end(done),
  'end after an error': (done) => writable().destroy(new Error()).end(done),
  'error without autoDestroy': (done) =>
    writable({ autoDestroy: false }).on('error', done).end().write('text'),
  'error of final without autoDestroy': (done) =>
    writable({ autoDestroy: false, final: (next) => next(new Error()) })
      .on('error', done)
      .end(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    finished = writable().end();
    await event(finished, 'finish');
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
