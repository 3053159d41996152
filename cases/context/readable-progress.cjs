// claim: A Readable starts or reports with the store of the call.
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

function holding(...chunks) {
  const readable = new stream.Readable({ read() {} });
  for (const chunk of chunks) readable.push(chunk);
  return readable;
}

const calls = {
  resume: (done) => holding().on('resume', done).resume(),
  data: (done) => holding('text').on('data', done),
  readable: (done) => holding('text').once('readable', done),
  end: (done) => holding(null).on('end', done).read(),
  'read for a readable listener': (done) =>
    new stream.Readable({ read: done }).on('readable', () => {}),
  'read after a push': (done) => new stream.Readable({ read: done }).push('text'),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
