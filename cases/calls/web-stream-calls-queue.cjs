// claim: A web stream starts or cancels its source before the call returns.
// rules: WEB-1
// needs: immediates, next-tick, web-streams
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
  'start of a source': (done) => new ReadableStream({ start: done }),
  'start of a sink': (done) => new WritableStream({ start: done }),
  'start of a transformer': (done) => new TransformStream({ start: done }),
  cancel: (done) => new ReadableStream({ cancel: done }).cancel(),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
