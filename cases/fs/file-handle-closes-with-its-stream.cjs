// claim: A FileHandle emits close before the stream that read it to its end does.
// rules: FS-4
// needs: fs, fs-extras
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

(async () => {
  const file = await fs.promises.open(__filename);
  file.on('close', say('handle close'));
  const source = file.createReadStream().resume();
  for (const name of ['end', 'close']) source.on(name, () => console.log(name));
})();
