// claim: An open file or folder does not keep the loop alive.
// rules: LIVE-4
// needs: fs, fs-extras
// tier: stable
// Generated from cases/tables.
const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  const file = await fs.promises.open(__filename);
  const folder = await fs.promises.opendir('.');
  await event(process, 'beforeExit');
  console.log('released');
  await file.close();
  await folder.close();
})();
