// claim: A Readable starts or reports from a tick that the call queues.
// rules: STREAM-1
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
