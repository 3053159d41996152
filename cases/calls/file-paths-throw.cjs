// claim: A file call on a path calls back so that a throw from the callback is an uncaught exception.
// rules: CALL-4
// needs: fs, fs-extras, process
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('uncaughtException', (error, origin) => resolve(`${error.message} as ${origin}`));
    call(() => {
      throw new Error('thrown');
    });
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
