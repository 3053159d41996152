// claim: Compiling WebAssembly is settled from a microtask of poll.
// rules: ENGINE-2
// needs: immediates, next-tick, wasm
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

const empty = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

const calls = {
  compile: (done) => WebAssembly.compile(empty).then(done),
  instantiate: (done) => WebAssembly.instantiate(empty).then(done),
  'compile that fails': (done) => WebAssembly.compile(empty.slice(1)).catch(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
