// claim: Closing a watcher twice in its listener drops the changes that wait, and gives one close.
// rules: WATCH-2
// needs: fs, watch
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const watcher = fs
  .watch('.', (_, name) => {
    watcher.close();
    watcher.close();
    console.log(name);
  })
  .on('close', say('close'));
fs.mkdirSync('a');
fs.mkdirSync('b');
