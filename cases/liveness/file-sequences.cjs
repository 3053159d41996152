// claim: A file call of several steps calls back even if the call is all that the loop has left.
// rules: LIVE-1
// needs: fs, fs-extras, process
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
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
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
