// claim: A file call of several steps calls back from poll.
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

fs.mkdirSync('outer/inner', { recursive: true });

const calls = {
  writeFile: (done) => fs.writeFile('file', 'text', done),
  'writeFile of nothing': (done) => fs.writeFile('empty', '', done),
  appendFile: (done) => fs.appendFile('file', 'text', done),
  readFile: (done) => fs.readFile('file', done),
  'readFile of nothing': (done) => fs.readFile('empty', done),
  truncate: (done) => fs.truncate('file', done),
  realpath: (done) => fs.realpath('file', done),
  cp: (done) => fs.cp('file', 'copy', done),
  rm: (done) => fs.rm('outer', { recursive: true }, done),
  'rm of a missing file': (done) => fs.rm('missing', { force: true }, done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
