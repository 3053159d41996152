// claim: A watcher reports its end from a tick that the call queues.
// rules: WATCH-2
// needs: abort, fs, immediates, next-tick, watch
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
  close: (done) => fs.watch('.').on('close', done).close(),
  abort: (done) => {
    const stop = new AbortController();
    fs.watch('.', { signal: stop.signal }).on('close', done);
    stop.abort();
  },
  unwatchFile: (done) => {
    fs.watchFile('file', () => {}).on('stop', done);
    fs.unwatchFile('file');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
