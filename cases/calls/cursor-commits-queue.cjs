// claim: A Readline that commits by itself writes from a tick that the call queues.
// rules: LINE-4
// needs: immediates, next-tick, node-streams, readline
// tier: stable
// Generated from cases/tables.
const readline = require('node:readline');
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

const cursor = (write) =>
  new readline.promises.Readline(new stream.Writable({ write }), { autoCommit: true });

const calls = {
  cursorTo: (done) => cursor(done).cursorTo(1),
  moveCursor: (done) => cursor(done).moveCursor(1, 1),
  clearLine: (done) => cursor(done).clearLine(0),
  clearScreenDown: (done) => cursor(done).clearScreenDown(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
