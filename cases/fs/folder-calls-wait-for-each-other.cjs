// claim: Reads and a close of one Dir that are started together complete in order.
// rules: FS-4
// needs: fs, fs-extras, next-tick
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const outcome = (name) => (error) =>
  console.log(name, error ? (error.code ?? error.message) : 'ok');

fs.mkdirSync('folder/only', { recursive: true });
fs.opendir('folder', (_, folder) => {
  folder.read((_, entry) => {
    console.log('first read', entry.name);
    process.nextTick(say('tick of the first'));
  });
  folder.read((_, entry) => console.log('second read', entry));
  folder.close(outcome('close'));
});
