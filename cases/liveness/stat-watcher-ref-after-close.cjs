// claim: The watcher of watchFile does not keep the loop alive once it is closed, even after ref().
// rules: LIVE-2
// needs: fs, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = fs.watchFile(__filename, () => {});
  handle.unref();
  fs.unwatchFile(__filename);
  handle.ref();
  await event(process, 'beforeExit');
  console.log('released');
})();
