// claim: Changes made right after fs.watch returns are reported in order, each followed by a drain.
// rules: WATCH-1
// needs: fs, next-tick, watch
// tier: stable

const fs = require('node:fs');

const say = (text) => () => console.log(text);

const watcher = fs.watch('.', (_, name) => {
  console.log(name);
  process.nextTick(say('tick'));
  if (name === 'b') watcher.close();
});
fs.mkdirSync('a');
fs.mkdirSync('b');
