// claim: A watcher of any kind that is not persistent does not keep the loop alive.
// rules: LIVE-4
// needs: abort, fs, watch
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
  fs.watch(__filename, { persistent }, () => {});
  fs.watch(__filename, { persistent, recursive: true }, () => {});
  fs.watch('.', { persistent, encoding: 'buffer', signal: new AbortController().signal });
  fs.watchFile('missing', { persistent, bigint: true }, () => {});
  fs.watchFile('outer', { persistent, interval: 1 }, () => {});
  fs.promises.watch(__filename, { persistent }).next();
  await event(process, 'beforeExit');
  console.log('released');
})();
