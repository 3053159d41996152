// claim: A promise of fs is settled from a microtask of poll.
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

let file, folder;

const calls = {
  writeFile: (done) => fs.promises.writeFile('file', 'text').then(done),
  access: (done) => fs.promises.access('missing').catch(done),
  readdir: (done) => fs.promises.readdir('.').then(done),
  realpath: (done) => fs.promises.realpath('file').then(done),
  cp: (done) => fs.promises.cp('file', 'copy').then(done),
  rm: (done) => fs.promises.rm('copy').then(done),
  open: (done) =>
    fs.promises.open('file', 'r+').then((opened) => {
      file = opened;
      done();
    }),
  'read of a FileHandle': (done) => file.read().then(done),
  'write of a FileHandle': (done) => file.write('text').then(done),
  'close of a FileHandle': (done) => file.close().then(done),
  opendir: (done) =>
    fs.promises.opendir('.').then((opened) => {
      folder = opened;
      done();
    }),
  'read of a Dir': (done) => folder.read().then(done),
  'close of a Dir': (done) => folder.close().then(done),
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
