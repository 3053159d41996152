// claim: Two listeners on a path share a watcher, which holds the loop and goes on until the last is removed.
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

const say = (text) => () => console.log(text);

(async () => {
  const [first, second] = [say('first'), say('second')];
  const watcher = fs.watchFile('missing', first).on('stop', say('stop'));
  console.log('shared', fs.watchFile('missing', second) === watcher);
  fs.unwatchFile('missing', first);
  await event(watcher, 'change');
  await held();
  console.log('held');
  fs.unwatchFile('missing');
})();
