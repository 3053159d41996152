// claim: An iterator of changes lets go of the loop when its loop is left by break or by a throw.
// rules: WATCH-3
// needs: fs, immediates, watch
// tier: stable

const fs = require('node:fs');

const event = (emitter, name) => new Promise((resolve) => emitter.once(name, resolve));

(async () => {
  for (const way of ['break', 'throw']) {
    setImmediate(() => fs.mkdirSync(way));
    try {
      for await (const _ of fs.promises.watch('.')) {
        if (way === 'break') break;
        throw new Error();
      }
    } catch {}
    await event(process, 'beforeExit');
    console.log('released after', way);
  }
})();
