// claim: A file call that gives names calls back from poll.
// rules: CALL-2
// needs: fs, fs-extras, immediates, next-tick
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

fs.symlinkSync('.', 'soft');

const calls = {
  mkdir: (done) => fs.mkdir('outer/inner', { recursive: true }, done),
  mkdtemp: (done) => fs.mkdtemp('temporary', done),
  readdir: (done) => fs.readdir('.', done),
  'readdir with types': (done) => fs.readdir('.', { withFileTypes: true }, done),
  readlink: (done) => fs.readlink('soft', done),
  'realpath.native': (done) => fs.realpath.native('soft', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
