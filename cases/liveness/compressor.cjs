// claim: A compressor that waits for more input does not keep the loop alive.
// rules: LIVE-4
// needs: zlib, zlib-extras
// tier: stable
// Generated from cases/tables.
const zlib = require('node:zlib');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  zlib.createGzip().resume().write('text');
  await event(process, 'beforeExit');
  console.log('released');
})();
