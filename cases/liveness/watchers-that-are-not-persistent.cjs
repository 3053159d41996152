// claim: A watcher of any kind that is not persistent does not keep the loop alive.
// rules: LIVE-4
// needs: fs, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const persistent = false;
  fs.mkdirSync('outer/inner', { recursive: true });
  fs.watch('.', { persistent }, () => {});
  fs.watch('outer', { persistent, recursive: true }, () => {});
  fs.watchFile(__filename, { persistent }, () => {});
  fs.promises.watch('.', { persistent }).next();
  await event(process, 'beforeExit');
  console.log('released');
})();
