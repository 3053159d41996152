// claim: A file call with an aborted signal, or exists() with a bad path, calls back before the call returns.
// rules: CALL-3
// needs: abort, fs, fs-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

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
  readFile: (done) => fs.readFile(__filename, { signal: AbortSignal.abort() }, done),
  writeFile: (done) => fs.writeFile('file', 'text', { signal: AbortSignal.abort() }, done),
  exists: (done) => fs.exists('a\0b', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
