// claim: A Writable reports a write or an end that fails from a tick that the call queues.
// rules: STREAM-4
// needs: immediates, next-tick, node-streams
// tier: stable
// Generated from cases/tables.
const stream = require('node:stream');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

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
