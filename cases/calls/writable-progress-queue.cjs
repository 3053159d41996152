// claim: A Writable whose write is done at once reports from a tick that the call queues.
// rules: STREAM-3
// needs: immediates, next-tick, node-streams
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
