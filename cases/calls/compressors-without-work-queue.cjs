// claim: A stream of zlib that has nothing to do calls back from a tick that the call queues.
// rules: CALL-1
// needs: immediates, next-tick, zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');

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

let ended;

const calls = {
  'params that change nothing': (done) =>
    zlib.createDeflate({ level: 1, strategy: 0 }).params(1, 0, done),
  'flush after the end': (done) => ended.flush(done),
  close: (done) => zlib.createGzip().close(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    ended = zlib.createGzip().end().resume();
    await event(ended, 'close');
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
