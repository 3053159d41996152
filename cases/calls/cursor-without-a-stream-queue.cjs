// claim: A cursor function of readline that has nothing to write calls back from a tick that the call queues.
// rules: CALL-1
// needs: immediates, next-tick, process, readline
// tier: stable
// Generated from cases/tables.
const readline = require('node:readline');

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
  cursorTo: (done) => readline.cursorTo(null, 0, 0, done),
  moveCursor: (done) => readline.moveCursor(process.stdout, 0, 0, done),
  clearLine: (done) => readline.clearLine(null, 0, done),
  clearScreenDown: (done) => readline.clearScreenDown(null, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
