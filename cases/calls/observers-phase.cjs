// claim: A performance observer is called from the check or close phase.
// rules: CALL-6
// needs: immediates, next-tick, perf-hooks, performance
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

const calls = {
  mark: (done) => {
    new PerformanceObserver(done).observe({ type: 'mark' });
    performance.mark('here');
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
