// claim: A recursive watcher reports a file in a folder that was made after it started, and closes once.
// rules: WATCH-1
// needs: fs, immediates, watch
// tier: quirk

const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

const say = (text) => () => console.log(text);

const turn = () => new Promise((resolve) => setImmediate(resolve));

(async () => {
  fs.mkdirSync('root');
  const watcher = fs.watch('root', { recursive: true }).on('close', say('close'));
  fs.mkdirSync('root/new');
  await event(watcher, 'change');
  await turn();
  watcher.on('change', (_, name) => {
    if (!name.endsWith('inner')) return;
    console.log('inner');
    watcher.close();
  });
  fs.mkdirSync('root/new/inner');
})();
