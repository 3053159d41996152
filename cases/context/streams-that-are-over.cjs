// claim: Watching or piping a stream that is already over reports with the store of the call.
// rules: CONTEXT-2
// needs: abort, async-context, immediates, node-streams, web-streams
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

let closed, ended, finished, failed;

const calls = {
  closed: (done) => stream.finished(closed, done),
  ended: (done) => stream.finished(ended, done),
  finished: (done) => stream.finished(finished, done),
  failed: (done) => stream.finished(failed, done),
  'an aborted signal': (done) =>
    stream.finished(new stream.PassThrough(), { signal: AbortSignal.abort() }, done),
  'an aborted signal, for a web stream': (done) =>
    stream.finished(new ReadableStream(), { signal: AbortSignal.abort() }, done),
  pipe: (done) => ended.pipe(new stream.Writable({ final: done })),
  pipeline: (done) => stream.pipeline(ended, new stream.Writable({ final: done }), () => {}),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    closed = new stream.PassThrough().end().resume();
    ended = new stream.Readable({ autoDestroy: false, read: () => ended.push(null) }).resume();
    finished = new stream.Writable({ autoDestroy: false }).end();
    failed = new stream.Writable({ autoDestroy: false, final: (next) => next(new Error()) });
    failed.on('error', () => {}).end();
    await new Promise(setImmediate);
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
