// claim: close() on a write stream calls back after finish, and from a tick once it has closed.
// rules: FS-4
// needs: fs, fs-extras, immediates, next-tick
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const file = fs.createWriteStream('file').on('finish', say('finish'));
file.write('text');
file.close(() =>
  setImmediate(() => {
    file.close(say('second close'));
    console.log('returned');
    process.nextTick(say('tick'));
  }),
);
