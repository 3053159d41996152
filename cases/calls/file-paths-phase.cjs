// claim: A file call on a path calls back from poll.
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

fs.writeFileSync('file', 'text');

const calls = {
  access: (done) => fs.access('file', done),
  exists: (done) => fs.exists('file', done),
  lstat: (done) => fs.lstat('file', done),
  statfs: (done) => fs.statfs('.', done),
  chmod: (done) => fs.chmod('file', 0o600, done),
  utimes: (done) => fs.utimes('file', 1, 1, done),
  mkdir: (done) => fs.mkdir('folder', done),
  copyFile: (done) => fs.copyFile('file', 'copy', done),
  rename: (done) => fs.rename('copy', 'moved', done),
  link: (done) => fs.link('file', 'hard', done),
  symlink: (done) => fs.symlink('file', 'soft', done),
  unlink: (done) => fs.unlink('moved', done),
  rmdir: (done) => fs.rmdir('folder', done),
  'a missing file': (done) => fs.stat('missing', done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
