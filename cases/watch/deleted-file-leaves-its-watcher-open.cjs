// claim: A watcher whose file is deleted reports that, emits no close and still holds the loop.
// rules: WATCH-1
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
  fs.writeFileSync('file', '');
  const watcher = fs.watch('file').on('close', say('close'));
  fs.unlinkSync('file');
  await event(watcher, 'change');
  await held();
  console.log('held');
  watcher.close();
})();
