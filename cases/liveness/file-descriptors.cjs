// claim: A file call on a descriptor calls back even if the call is all that the loop has left.
// rules: LIVE-1
// needs: buffer, fs, fs-extras, process
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    process.once('beforeExit', () => call(() => resolve('answered')));
  });
}

const fd = fs.openSync('file', 'w+');

const calls = {
  open: (done) => fs.open('file', done),
  write: (done) => fs.write(fd, Buffer.from('text'), done),
  'write of a string': (done) => fs.write(fd, 'text', done),
  'write of nothing': (done) => fs.write(fd, '', done),
  writev: (done) => fs.writev(fd, [Buffer.from('text')], done),
  read: (done) => fs.read(fd, Buffer.alloc(1), 0, 1, 0, done),
  readv: (done) => fs.readv(fd, [Buffer.alloc(1)], 0, done),
  fstat: (done) => fs.fstat(fd, done),
  fchmod: (done) => fs.fchmod(fd, 0o600, done),
  futimes: (done) => fs.futimes(fd, 1, 1, done),
  ftruncate: (done) => fs.ftruncate(fd, done),
  fsync: (done) => fs.fsync(fd, done),
  close: (done) => fs.close(fd, done),
};

(async () => {
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
})();
