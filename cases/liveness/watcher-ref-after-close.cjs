// claim: A watcher of a folder does not keep the loop alive once it is closed, even after ref().
// rules: LIVE-2
// needs: fs, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = fs.watch('.', () => {});
  handle.unref();
  handle.close();
  handle.ref();
  await event(process, 'beforeExit');
  console.log('released');
})();
