// claim: Reading a Blob or a Response that is in memory is settled from a microtask.
// rules: WEB-7
// needs: fetch, immediates, next-tick, web-streams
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
  'text of a Blob': (done) => new Blob(['text']).text().then(done),
  'arrayBuffer of a Blob of two parts': (done) =>
    new Blob(['one', new Blob(['two'])]).arrayBuffer().then(done),
  'stream of a Blob': (done) => new Blob(['text']).stream().getReader().read().then(done),
  'text of a Response': (done) => new Response('text').text().then(done),
  'text of an empty Response': (done) => new Response().text().then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
