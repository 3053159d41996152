// claim: A promise of fs is settled even if the call is all that the loop has left.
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
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
