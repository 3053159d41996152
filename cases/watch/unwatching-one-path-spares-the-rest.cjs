// claim: unwatchFile leaves other paths watched, ignores an unknown listener, and without a listener removes them all.
// rules: WATCH-4
// needs: fs, timer-objects, watch
// tier: stable

const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

// Is fulfilled only if something else keeps the loop alive for ten turns.
function held() {
  return new Promise((resolve) => {
    const wait = (turns) => (turns ? setTimeout(wait, 5, turns - 1).unref() : resolve());
    wait(10);
  });
}

(async () => {
  const watch = (path) => fs.watchFile(path, { interval: 1 }, () => {});
  watch('first');
  watch('second');
  watch('second');
  fs.unwatchFile('first');
  fs.unwatchFile('second', () => {});
  await held();
  console.log('held');
  fs.unwatchFile(`./second`);
  await event(process, 'beforeExit');
  console.log('released');
})();
