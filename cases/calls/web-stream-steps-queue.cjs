// claim: A step of a web stream is taken from a microtask.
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

const holding = (type) =>
  new ReadableStream({
    type,
    start(source) {
      source.enqueue(new Uint8Array(1));
      source.close();
    },
  });

const calls = {
  pull: (done) => new ReadableStream({ pull: done }),
  'pull of bytes': (done) => new ReadableStream({ type: 'bytes', pull: done }).getReader().read(),
  read: (done) => holding().getReader().read().then(done),
  'read into a view': (done) =>
    holding('bytes').getReader({ mode: 'byob' }).read(new Uint8Array(1)).then(done),
  iteration: (done) => holding().values().next().then(done),
  tee: (done) => holding().tee()[0].getReader().read().then(done),
  'tee of bytes': (done) => holding('bytes').tee()[0].getReader().read().then(done),
  cancel: (done) => holding().cancel().then(done),
  write: (done) => new WritableStream({ write: done }).getWriter().write('text'),
  close: (done) => new WritableStream({ close: done }).close(),
  abort: (done) => new WritableStream({ abort: done }).abort(),
  flush: (done) => new TransformStream({ flush: done }).writable.close(),
  pipeTo: (done) => holding().pipeTo(new WritableStream()).then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
