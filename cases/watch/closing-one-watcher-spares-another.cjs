// claim: A watcher goes on when another on the same folder is closed.
// rules: WATCH-1, WATCH-2
// needs: fs, watch
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const first = fs.watch('.', say('first'));
const second = fs.watch('.', () => {
  console.log('second');
  second.close();
});
first.close();
fs.mkdirSync('new');
