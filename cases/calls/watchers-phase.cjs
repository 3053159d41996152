// claim: A watcher reports a change from poll.
// rules: WATCH-1
// needs: fs, immediates, next-tick, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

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

let watcher;
let files = 0;

const calls = {
  folder: (done) => {
    watcher = fs.watch('.').once('change', done);
    fs.mkdirSync(`new${files++}`);
  },
  file: (done) => {
    watcher = fs.watch(__filename).once('change', done);
    fs.chmodSync(__filename, 0o600);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
    watcher.close();
  }
  clearTimeout(keepAlive);
})();
