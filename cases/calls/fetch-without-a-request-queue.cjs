// claim: A fetch that sends nothing is settled from a microtask.
// rules: FETCH-1
// needs: abort, fetch, immediates, next-tick
// tier: stable
// Generated from cases/tables.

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
  'a bad URL': (done) => fetch('bad').catch(done),
  'an aborted signal': (done) => fetch('data:,text', { signal: AbortSignal.abort() }).catch(done),
  'a data URL': (done) => fetch('data:,text').then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
