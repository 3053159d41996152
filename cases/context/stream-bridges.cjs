// claim: The end of an iterator or a web stream reaches a callback or a listener with the store of the call.
// rules: CONTEXT-2
// needs: async-context, node-streams, web-streams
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
  'close of Readable.from': (done) => stream.Readable.from([]).on('close', done).destroy(),
  'error of Readable.from': (done) => {
    const iterator = { next() {}, return: () => Promise.reject(new Error()) };
    stream.Readable.from({ [Symbol.asyncIterator]: () => iterator })
      .on('error', done)
      .destroy();
  },
  'finished, of a web stream': (done) =>
    stream.finished(new ReadableStream({ start: (source) => source.close() }), done),
  'pipeline into a function': (done) => stream.pipeline(['text'], async () => {}, done),
  'pipeline into a function that fails': (done) =>
    stream.pipeline(['text'], () => Promise.reject(new Error()), done),
  'pipeline into a web stream': (done) => stream.pipeline(['text'], new WritableStream(), done),
  'close of Readable.fromWeb': (done) =>
    stream.Readable.fromWeb(new ReadableStream()).on('close', done).destroy(),
  'finish of Writable.fromWeb': (done) =>
    stream.Writable.fromWeb(new WritableStream()).on('finish', done).end(),
  'finish of Duplex.from': (done) =>
    stream.Duplex.from((chunks) => chunks.next().then(() => {}))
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
