// claim: Watching or piping a stream that is already over reports from a tick that the call queues.
// rules: STREAM-7
// needs: abort, immediates, next-tick, node-streams, web-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

function ask(call) {
  return new Promise((resolve) => {
    let now = 'inside the call';
    const enter = (stage) => {
      now = stage;
    };
    setImmediate(() => {
      Promise.resolve().then(() => {
        now = 'in a microtask';
        process.nextTick(enter, 'in a tick behind the microtasks');
      });
      call(() => resolve(now));
      now = 'in a tick that the call queued';
      process.nextTick(enter, 'in a later tick');
    });
    setImmediate(enter, 'in a later phase');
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
