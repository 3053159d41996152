// claim: The promise of Atomics.waitAsync is settled from a microtask of poll.
// rules: ENGINE-3
// needs: immediates, next-tick, wait-async
// tier: stable
// Generated from cases/tables.

function spin(ms) {
  const end = Date.now() + ms;
  while (Date.now() < end);
}

// Gives the order of an immediate queued beside the call, the answer, and what the answer queues.
function ask(call) {
  return new Promise((resolve) => {
    const order = [];
    const note = (name) => () => order.push(name) === 6 && resolve(order.join(', '));
    setImmediate(call, () => {
      note('answer')();
      setTimeout(note('timer'), 1);
      setImmediate(note('immediate'));
      Promise.resolve().then(note('promise'));
      process.nextTick(note('tick'));
      spin(3);
    });
    setImmediate(note('sibling'));
  });
}

const cell = new Int32Array(new SharedArrayBuffer(4));

const calls = {
  notified: (done) => {
    Atomics.waitAsync(cell, 0, 0).value.then(done);
    Atomics.notify(cell, 0);
  },
  'timed out': (done) => Atomics.waitAsync(cell, 0, 0, 1).value.then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
