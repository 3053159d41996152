// claim: watchFile reports a file that appears and then is deleted once for each.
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
  const watcher = fs.watchFile('file', { interval: 1 }, (now) =>
    console.log('exists', now.isDirectory()),
  );
  await event(watcher, 'change');
  fs.mkdirSync('file');
  await event(watcher, 'change');
  fs.renameSync('file', 'gone');
  await event(watcher, 'change');
  await held();
  fs.unwatchFile('file');
})();
