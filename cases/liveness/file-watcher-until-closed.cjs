// claim: A watcher of a file keeps the loop alive until it is closed.
// rules: LIVE-2
// needs: fs, timer-objects, watch
// tier: stable
// Generated from cases/tables.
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
  const handle = fs.watch(__filename, () => {});
  await held();
  console.log('held while open');
  handle.close();
  await event(process, 'beforeExit');
  console.log('released once closed');
})();
