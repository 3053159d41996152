// claim: A watcher of a file lets go of the loop after unref(), and one ref() undoes two of those.
// rules: LIVE-3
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
  handle.unref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.ref();
  await held();
  console.log('held after ref');
  handle.ref();
  handle.unref();
  await event(process, 'beforeExit');
  console.log('released after unref');
  handle.close();
})();
