// claim: A watcher that does not hold the loop still reports while something else does.
// rules: WATCH-1
// needs: fs, watch
// tier: stable

const fs = require('node:fs');

const keepAlive = setTimeout(() => {}, 1e6);
fs.watch('.', { persistent: false }, (_, name) => {
  console.log(name);
  clearTimeout(keepAlive);
});
fs.mkdirSync('new');
