// claim: A stream is constructed, or reports its destruction, from a tick that the call queues.
// rules: STREAM-5
// needs: abort, immediates, next-tick, node-streams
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
