// claim: A watcher of a folder stays unreferenced when it is used, and each use still completes.
// rules: LIVE-3
// needs: fs, watch
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const handle = fs.watch('.', () => {});
  handle.unref();
  for (const round of [1, 2, 3]) {
    const keepAlive = setTimeout(() => {}, 1e6);
    fs.mkdirSync(`new${round}`);
    await event(handle, 'change');
    clearTimeout(keepAlive);
    await event(process, 'beforeExit');
    console.log('released after use', round);
  }
  handle.close();
})();
