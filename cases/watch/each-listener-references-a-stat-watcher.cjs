// claim: A watcher with two listeners lets go of the loop only at the second unref().
// rules: WATCH-4
// needs: fs, process, timer-objects, watch
// tier: quirk

const fs = require('node:fs');

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

const say = (text) => () => console.log(text);

(async () => {
  fs.watchFile(__filename, () => {});
  const watcher = fs.watchFile(__filename, () => {}).unref();
  await held();
  console.log('held');
  watcher.unref();
  process.on('exit', say('released'));
})();
