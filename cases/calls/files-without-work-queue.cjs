// claim: A file call that needs no system call calls back from a tick that the call queues.
// rules: CALL-1
// needs: buffer, fs, fs-extras, immediates, next-tick
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

function ask(call) {
  return new Promise((resolve) => {
    let now = 'inside the call';
    const enter = (stage) => {
      now = stage;
    };
    setImmediate(() => {
      Promise.resolve().then(() => {
        now = 'in a microtask';
        process.nextTick(enter, 'in a tick behind the microtasks');
      });
      call(() => resolve(now));
      now = 'in a tick that the call queued';
      process.nextTick(enter, 'in a later tick');
    });
    setImmediate(enter, 'in a later phase');
  });
}

fs.writeFileSync('file', '');
const fd = fs.openSync('file', 'r+');
const folder = fs.opendirSync('.');
folder.readSync();

const calls = {
  'read of no bytes': (done) => fs.read(fd, Buffer.alloc(1), 0, 0, 0, done),
  'writev of no buffers': (done) => fs.writev(fd, [], done),
  'realpath of the root': (done) => fs.realpath('/', done),
  'read of an entry that a Dir has fetched': (done) => folder.read(done),
  'close of a closed Dir': (done) => {
    folder.closeSync();
    folder.close(done);
  },
};

(async () => {
  const keepAlive = setTimeout(() => {}, 1e6);
  for (const [name, call] of Object.entries(calls)) {
    console.log(`${name}: ${await ask(call)}`);
  }
  clearTimeout(keepAlive);
})();
