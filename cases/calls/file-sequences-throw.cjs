// claim: A file call of several steps calls back so that a throw from the callback is an uncaught exception.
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
